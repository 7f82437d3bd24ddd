package dev.countout.judge;

import dev.countout.judge.run.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Picks the lines of a program's standard error that a report shows. */
public final class ErrorExcerpt {
  private static final int LAST_LINES = 8;

  /** Matches the line that names an uncaught exception, in any of the supported languages. */
  private static final Pattern EXCEPTION =
      Pattern.compile(
          "Exception in thread |[\\w.$]*(Error|Exception)( \\[\\w+])?(:|$)|Uncaught |panic: |fatal error: "
              + "|thread '.*panicked|terminate called");

  private ErrorExcerpt() {}

  /** Returns the last lines. If the line that names the exception is earlier, it comes first. */
  static List<String> of(Run run) {
    List<String> lines = run.endOfErrors().lines().toList();
    int start = Math.max(0, lines.size() - LAST_LINES);
    List<String> excerpt = new ArrayList<>(lines.subList(start, lines.size()));
    if (excerpt.stream().noneMatch(ErrorExcerpt::namesException)) {
      Stream.concat(run.beginningOfErrors().lines(), lines.stream())
          .filter(ErrorExcerpt::namesException)
          .reduce((earlier, later) -> later)
          .ifPresent(line -> excerpt.addAll(0, List.of(line, "...")));
    }
    return excerpt;
  }

  public static boolean namesException(String line) {
    return EXCEPTION.matcher(line).lookingAt();
  }
}
