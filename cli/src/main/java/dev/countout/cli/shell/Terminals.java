package dev.countout.cli.shell;

import java.io.Console;
import java.io.File;
import java.io.IOException;

/**
 * Detects which standard streams of this process are terminals. {@link System#console()} is not
 * enough, because it is null as soon as either input or output is redirected.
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
      // Standard input is checked on every run, and starting a process for that would be too slow.
      return descriptor == INPUT ? hasConsole() : runTestCommand(descriptor);
    } catch (IOException noTestCommand) {
      return hasConsole();
    }
  }

  /**
   * Returns whether the JVM has a console that is a terminal. This is the fallback check. Since JDK
   * 22 a console may exist without a terminal, so {@code Console.isTerminal} is called if it
   * exists.
   */
  @SuppressWarnings("SystemConsoleNull")
  private static boolean hasConsole() {
    Console console = System.console();
    try {
      return console != null && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException beforeJdk22) {
      return true;
    }
  }

  /** Returns whether the command {@code test -t} says that the descriptor is a terminal. */
  private static boolean runTestCommand(int descriptor) throws IOException {
    Process test = new ProcessBuilder("test", "-t", String.valueOf(descriptor)).inheritIO().start();
    return test.onExit().join().exitValue() == 0;
  }
}
