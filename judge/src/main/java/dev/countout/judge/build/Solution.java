package dev.countout.judge.build;

import dev.countout.judge.run.Platform;
import dev.countout.judge.run.Program;
import java.util.List;
import java.util.Optional;

/**
 * Someone's solution, ready to run.
 *
 * @param name the solution's name in notes
 * @param program what the judge runs
 * @param allowance the extra time that its language gets
 * @param commands what the user types to run it
 * @param build how it was built, if it came from source code
 * @param remark a sentence about its build for the report, or an empty string
 */
public record Solution(
    String name,
    Program program,
    TimeAllowance allowance,
    Commands commands,
    Optional<Build> build,
    String remark) {
  /**
   * The shell commands that replay a solution.
   *
   * @param setUp the commands that build it
   * @param run the command that runs it
   * @param runAfterCd the same command, for a shell that has just changed to another folder
   */
  public record Commands(List<String> setUp, String run, String runAfterCd) {}

  public static Solution ofCommand(List<String> command, Platform platform) {
    String line = CommandLines.quoted(command);
    return new Solution(
        String.join(" ", command),
        new Program(command, Optional.empty(), platform.stackKilobytes()),
        TimeAllowance.ofProgram(command.get(0)),
        new Commands(List.of(), line, line),
        Optional.empty(),
        "");
  }

  public Solution named(String newName) {
    return new Solution(newName, program, allowance, commands, build, remark);
  }

  /** Returns a message from the program, with the user's own paths in place of temporary ones. */
  public String withUsersPaths(String message) {
    return build.map(built -> built.copy().withUsersPaths(message)).orElse(message);
  }

  /**
   * Returns whether the system's stack limit applies to this solution. It does not for a Java or
   * Kotlin source, whose stack size is set by -Xss.
   */
  public boolean usesSystemStack() {
    return build.isEmpty() || allowance != TimeAllowance.JVM;
  }
}
