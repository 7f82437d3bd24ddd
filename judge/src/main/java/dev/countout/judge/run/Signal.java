package dev.countout.judge.run;

import java.util.Optional;
import java.util.stream.Stream;

/** The signals that commonly kill a program. A process killed by signal n exits with 128 + n. */
public enum Signal {
  SIGILL(4, 4, "In C++, the usual cause is a function that ends without returning its value."),
  SIGTRAP(5, 5, "In C++, the usual cause is a function that ends without returning its value."),
  SIGABRT(
      6, 6, "The usual causes are a failed assertion, an uncaught exception and a damaged heap."),
  SIGBUS(7, 10, "The program used a memory address that does not exist."),
  SIGFPE(
      8,
      8,
      "The usual cause is a division or a remainder by zero, for example when the circle is empty."),
  SIGKILL(9, 9, "The system sends that signal when memory runs out."),
  SIGSEGV(
      11,
      11,
      "The usual causes are an index outside its array, a null pointer and very deep recursion.");

  private static final int EXIT_CODE_BASE = 128;

  private final int linuxNumber;
  private final int macNumber;
  private final String explanation;

  Signal(int linuxNumber, int macNumber, String explanation) {
    this.linuxNumber = linuxNumber;
    this.macNumber = macNumber;
    this.explanation = explanation;
  }

  /** Returns the signal that gives an exit code on a system, if it is one of these signals. */
  public static Optional<Signal> ofExitCode(int exitCode, Platform.Os os) {
    int number = os == Platform.Os.WINDOWS ? 0 : exitCode - EXIT_CODE_BASE;
    return Stream.of(values())
        .filter(each -> number == (os == Platform.Os.MAC ? each.macNumber : each.linuxNumber))
        .findAny();
  }

  /** Returns a sentence about the likely cause. */
  public String explanation() {
    return explanation;
  }
}
