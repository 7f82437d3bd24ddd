package dev.countout.judge.build;

import dev.countout.judge.run.Platform;
import dev.countout.judge.run.Program;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Someone's solution, ready to run.
 *
 * @param name the solution's name in reports
 * @param program what the judge runs
 * @param allowance the extra time that its language gets
 * @param shownBuild the command that the user types to build it, or an empty list if none is needed
 * @param shownRun the command that the user types to run it
 * @param build how it was built, if it came from a source file
 */
public record Solution(
    String name,
    Program program,
    TimeAllowance allowance,
    List<String> shownBuild,
    List<String> shownRun,
    Optional<SourceBuild> build) {

  public static Solution ofCommand(List<String> command, Platform platform) {
    return new Solution(
        String.join(" ", command),
        new Program(command, Map.of(), platform.stackKilobytes()),
        TimeAllowance.ofProgram(command.get(0)),
        List.of(),
        command,
        Optional.empty());
  }

  public Optional<SourceFile> source() {
    return build.map(SourceBuild::source);
  }

  /**
   * Returns whether the system's stack limit applies to this solution. It does not for a Java or
   * Kotlin source, whose stack size is set by -Xss.
   */
  public boolean usesSystemStack() {
    return build.isEmpty() || allowance != TimeAllowance.JVM;
  }
}
