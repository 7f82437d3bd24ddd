package dev.countout.queries.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.countout.queries.io.Source;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;

/**
 * Decodes the bytes of a source into characters. A byte-order mark chooses the encoding if there is
 * one. Otherwise the source's encoding is used.
 */
final class Decoder {
  /**
   * The character that replaces bytes which cannot be decoded. {@link TextCursor} throws an error
   * when it reaches this character, so that the error has the right line and column.
   */
  static final char INVALID_BYTES = 0;

  private final Source source;
  private final ByteBuffer bytes = ByteBuffer.allocate(1 << 16).flip();
  private final CharsetDecoder decoder;

  Decoder(Source source) {
    this.source = source;
    boolean more = true;
    while (more && bytes.remaining() < 2) {
      more = refill();
    }
    char mark = more ? bytes.getChar(0) : 0;
    Charset charset =
        switch (mark) {
          case 0xFEFF -> UTF_16BE;
          case 0xFFFE -> UTF_16LE;
          default -> source.encoding();
        };
    boolean hasUtf8Mark =
        mark == 0xEFBB && (bytes.remaining() > 2 || refill()) && bytes.get(2) == (byte) 0xBF;
    decoder = (hasUtf8Mark ? UTF_8 : charset).newDecoder();
  }

  /**
   * Adds at least one character to the buffer and returns true, or returns false at the end of the
   * input. The buffer must have space for two chars.
   */
  boolean read(CharBuffer characters) {
    int before = characters.position();
    while (true) {
      CoderResult result = decoder.decode(bytes, characters, false);
      if (characters.position() > before) {
        return true;
      }
      if (result.isError() || !refill()) {
        if (bytes.hasRemaining()) {
          characters.put(INVALID_BYTES);
        }
        return bytes.hasRemaining();
      }
    }
  }

  private boolean refill() {
    bytes.compact();
    int count = source.read(bytes.array(), bytes.position(), bytes.remaining());
    bytes.position(bytes.position() + Math.max(count, 0)).flip();
    return count > 0;
  }
}
