package dev.countout.problems.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** An output to compare, in a file or in memory. It can be read any number of times. */
@FunctionalInterface
public interface Output {
  InputStream open() throws IOException;

  static Output of(Path file) {
    return () -> Files.newInputStream(file);
  }

  static Output of(String text) {
    return () -> new ByteArrayInputStream(text.getBytes(UTF_8));
  }
}
