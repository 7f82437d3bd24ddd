package dev.countout.cli.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.countout.cli.shell.Source;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;

/** Turns bytes into characters: as a byte-order mark says, or else in the source's encoding. */
final class Decoder {
  /** Stands for bytes that are no text, so that they are refused in their place. */
  static final char NOT_TEXT = 0;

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
    boolean markedUtf8 =
        mark == 0xEFBB && (bytes.remaining() > 2 || refill()) && bytes.get(2) == (byte) 0xBF;
    decoder = (markedUtf8 ? UTF_8 : charset).newDecoder();
  }

  /** Adds at least one character to a buffer with room for two, or returns false at the end. */
  boolean read(CharBuffer characters) {
    int before = characters.position();
    while (true) {
      CoderResult result = decoder.decode(bytes, characters, false);
      if (characters.position() > before) {
        return true;
      }
      if (result.isError() || !refill()) {
        if (bytes.hasRemaining()) {
          characters.put(NOT_TEXT);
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
