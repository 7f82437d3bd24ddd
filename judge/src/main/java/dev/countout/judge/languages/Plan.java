package dev.countout.judge.languages;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * One way to build a program and to run it.
 *
 * @param steps the steps of the build
 * @param command the command that runs the program
 * @param variables its environment variables; several words are joined as the folders of PATH are
 * @param links the symbolic links to make in its working folder, by their relative paths
 * @param remark a sentence about this build for the report, or an empty string
 */
public record Plan(
    List<Step> steps,
    CommandLine command,
    Map<String, List<Word>> variables,
    Map<String, Path> links,
    String remark) {
  static Plan of(List<Step> steps, CommandLine command) {
    return new Plan(steps, command, Map.of(), Map.of(), "");
  }

  /** Returns a variable that lists folders of the sources, or no variable if there are none. */
  static Map<String, List<Word>> searchPath(String variable, Collection<String> folders) {
    return folders.isEmpty()
        ? Map.of()
        : Map.of(variable, folders.stream().map(Word::source).toList());
  }
}
