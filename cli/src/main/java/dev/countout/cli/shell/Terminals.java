package dev.countout.cli.shell;

import java.io.Console;
import java.io.File;
import java.io.IOException;

/**
 * Tells which of this process's streams are terminals. {@link System#console()} cannot: it is null
 * as soon as either input or output is redirected.
 */
final class Terminals {
  static final int INPUT = 0;
  static final int OUTPUT = 1;
  static final int ERROR = 2;

  private Terminals() {}

  static boolean isTerminal(int descriptor) {
    try {
      File link = new File("/proc/self/fd/" + descriptor);
      if (link.exists()) {
        String device = link.getCanonicalPath();
        return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
      }
      // Input is asked about on every run, which cannot afford a process.
      return descriptor == INPUT ? hasConsole() : askTest(descriptor);
    } catch (IOException noTestCommand) {
      return hasConsole();
    }
  }

  /** The last resort. From JDK 22 a console may be no terminal, and has a method that tells. */
  @SuppressWarnings("SystemConsoleNull")
  private static boolean hasConsole() {
    Console console = System.console();
    try {
      return console != null && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException beforeJdk22) {
      return true;
    }
  }

  private static boolean askTest(int descriptor) throws IOException {
    Process test = new ProcessBuilder("test", "-t", String.valueOf(descriptor)).inheritIO().start();
    return test.onExit().join().exitValue() == 0;
  }
}
