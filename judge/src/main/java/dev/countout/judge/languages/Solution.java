package dev.countout.judge.languages;

import dev.countout.judge.run.Platform;
import dev.countout.judge.run.Program;
import java.util.List;
import java.util.Optional;

/**
 * Someone's solution, ready to run.
 *
 * @param program what the judge runs
 * @param allowance the extra time that its language gets
 * @param script how it was built and is run
 * @param copy the files that it was built from, unless it is a command
 */
public record Solution(
    Program program, TimeAllowance allowance, Script script, Optional<PrivateCopy> copy) {

  public static Solution ofCommand(List<String> command, Platform platform) {
    Plan plan = Plan.of(List.of(), CommandLine.EMPTY.and(command.toArray(String[]::new)));
    return new Solution(
        new Program(command, Optional.empty(), platform.stackKilobytes()),
        Language.allowanceOfCommand(command.get(0)),
        new Script(Optional.empty(), "", plan),
        Optional.empty());
  }

  /** Returns a message from the program, with the user's own paths in place of temporary ones. */
  public String withUsersPaths(String message) {
    return copy.map(files -> files.withUsersPaths(message)).orElse(message);
  }
}
