package dev.countout.cli.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.countout.cli.shell.Source;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;

/** Rewrites UTF-16 as UTF-8, so that the readers know one encoding. Bad text stays bad. */
final class Utf16 {
  /** The room that {@link #read} needs. */
  static final int MAX_READ = 1 << 14;

  private static final byte NEVER_IN_UTF_8 = (byte) 0xFF;

  private final Source source;
  private final CharsetDecoder decoder;
  private final ByteBuffer undecoded;
  private final CharBuffer decoded = CharBuffer.allocate(MAX_READ / 4);

  /** Takes over a source of which some bytes, after the byte-order mark, are already read. */
  Utf16(Source source, Charset charset, ByteBuffer alreadyRead) {
    this.source = source;
    decoder = charset.newDecoder();
    undecoded = ByteBuffer.allocate(alreadyRead.capacity()).put(alreadyRead).flip();
  }

  /** Reads at least one byte of UTF-8 and returns how many, or returns -1 at the end. */
  int read(byte[] buffer, int offset) {
    while (true) {
      CoderResult result = decoder.decode(undecoded, decoded.clear(), false);
      if (decoded.position() > 0) {
        byte[] bytes = decoded.flip().toString().getBytes(UTF_8);
        System.arraycopy(bytes, 0, buffer, offset, bytes.length);
        return bytes.length;
      }
      if (result.isError() || !refill()) {
        if (!undecoded.hasRemaining()) {
          return -1;
        }
        undecoded.position(Math.min(undecoded.position() + 2, undecoded.limit()));
        buffer[offset] = NEVER_IN_UTF_8;
        return 1;
      }
    }
  }

  private boolean refill() {
    undecoded.compact();
    int count = source.read(undecoded.array(), undecoded.position(), undecoded.remaining());
    undecoded.position(undecoded.position() + Math.max(count, 0)).flip();
    return count > 0;
  }
}
