package dev.countout.cli.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.countout.cli.shell.Source;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;

/** Turns bytes into characters: UTF-8, or UTF-16 if a byte-order mark says so. */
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
    decoder = (mark == 0xFEFF ? UTF_16BE : mark == 0xFFFE ? UTF_16LE : UTF_8).newDecoder();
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
