package dev.countout.queries.io;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;

/**
 * Opens the user's text files.
 *
 * @param encoding the encoding of a file that has no byte-order mark
 * @param monitor receives notes about how each file was read
 * @param uses records each file as an input of this run
 */
public record FileOpener(Charset encoding, Monitor monitor, FileUses uses) {

  public Source open(String file) {
    uses.willRead(new File(file));
    try {
      return new Source(new FileInputStream(file), file, new File(file), encoding, monitor);
    } catch (IOException e) {
      throw BadInput.cannotRead(file, e);
    }
  }

  /**
   * Returns a source for standard input. {@code device} is the file behind the stream. It tells a
   * regular file from a pipe, which may never end.
   */
  public Source standardInput(InputStream in, File device) {
    uses.willKeep("standard input", device);
    return new Source(in, Source.STANDARD, device, encoding, monitor);
  }
}
