package dev.countout.judge.languages;

import java.io.File;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the reports of the address and undefined-behaviour sanitizers. A sanitized program stops at
 * the first invalid operation, and prints its location on standard error.
 */
public final class SanitizerReport {
  /** Matches the first line of a report. Group 1 or group 2 is the cause. */
  private static final Pattern REPORT =
      Pattern.compile(
          ":\\d+: runtime error: (.+)|==ERROR: AddressSanitizer:? (?:attempting )?(\\S+)");

  /** Matches the message of a failed check in the C++ library. The program's own assert differs. */
  private static final Pattern LIBRARY_CHECK =
      Pattern.compile("/c\\+\\+/.*: Assertion '(.+)' failed");

  /**
   * The address sanitizer's names for bugs, with an explanation of each. Other reports, such as
   * stack-overflow and out-of-memory, are ignored, because they may only mean that a sanitized
   * build needs more memory.
   */
  private static final Map<String, String> BUGS =
      Map.ofEntries(
          Map.entry("global-buffer-overflow", "access outside a global array"),
          Map.entry("stack-buffer-overflow", "access past the end of a local array"),
          Map.entry("stack-buffer-underflow", "access before the start of a local array"),
          Map.entry("dynamic-stack-buffer-overflow", "access outside a local array"),
          Map.entry("heap-buffer-overflow", "access outside a vector or an allocated array"),
          Map.entry("container-overflow", "access past the end of a container"),
          Map.entry(
              "heap-use-after-free", "use of freed memory, for example through an erased iterator"),
          Map.entry("stack-use-after-scope", "use of a variable after its block has ended"),
          Map.entry("stack-use-after-return", "use of a variable after its function has returned"),
          Map.entry("double-free", "memory is freed twice"),
          Map.entry("free", "an attempt to free memory that was not allocated"),
          Map.entry(
              "alloc-dealloc-mismatch",
              "malloc, new or new[] is paired with the wrong free or delete"),
          Map.entry(
              "negative-size-param",
              "a range has a negative length, for example when erasing at end()"),
          Map.entry("memcpy-param-overlap", "memcpy is given ranges that overlap"),
          Map.entry("strcpy-param-overlap", "strcpy is given ranges that overlap"),
          Map.entry("unknown-crash", "access to invalid memory"),
          Map.entry("SEGV", "access to an invalid address"));

  /**
   * A bug that a sanitizer found.
   *
   * @param place the user's source file, with a line number if the report has one
   * @param cause what the program did there
   */
  public record Finding(String place, String cause) {
    @Override
    public String toString() {
      return place + ": " + cause;
    }
  }

  private SanitizerReport() {}

  /** Returns the bug in the standard error of a sanitized program, if it reports one. */
  public static Optional<Finding> finding(String errors, PrivateCopy copy) {
    Matcher report = REPORT.matcher(errors);
    if (!report.find()) {
      return Optional.empty();
    }
    // The innermost calls may be in the standard library, so take the first that is in the project.
    Matcher line =
        Pattern.compile(Pattern.quote(copy.folder() + File.separator) + ".+?:\\d+").matcher(errors);
    String place =
        line.find(errors.lastIndexOf('\n', report.start()) + 1)
            ? copy.withUsersPaths(line.group())
            : copy.project().shownEntry();
    return Optional.ofNullable(report.group(1))
        .or(() -> describe(report.group(2).replace(":", ""), errors))
        .map(cause -> new Finding(place, cause));
  }

  private static Optional<String> describe(String kind, String errors) {
    Matcher check = LIBRARY_CHECK.matcher(errors);
    if (kind.equals("ABRT") && check.find()) {
      return Optional.of(
          (check.group(1).contains("size()")
                  ? "access outside a container"
                  : "misuse of the standard library")
              + " (its check "
              + check.group(1)
              + " failed)");
    }
    return Optional.ofNullable(BUGS.get(kind)).map(meaning -> meaning + " (" + kind + ")");
  }
}
