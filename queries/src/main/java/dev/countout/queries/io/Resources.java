package dev.countout.queries.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;

/** Reads the text files that are packed in the jar. */
public final class Resources {
  private Resources() {}

  /** Returns the UTF-8 text of a resource in the package of {@code owner}. */
  public static String text(Class<?> owner, String name) {
    // Module.getResourceAsStream searches only the jar. Class.getResourceAsStream would search the
    // whole JDK first.
    String path = owner.getPackageName().replace('.', '/') + '/' + name;
    try (InputStream in = owner.getModule().getResourceAsStream(path)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw BadInput.cannotRead(name, e);
    }
  }
}
