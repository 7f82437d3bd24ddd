package dev.countout.bench.judge;

import dev.countout.cli.form.Input;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;

/**
 * Everything that judging found out about one solution.
 *
 * @param name the solution's name
 * @param verdict the verdict of its first failing case, or AC, or why it was not run
 * @param timeLimit its time limit, if it was run
 * @param cases the result of each case that was run
 * @param counterexample the smallest failing input that was found, if there is one
 * @param note one line on why it was not run, or on its undefined behaviour, or an empty string
 * @param diagnostics what the compiler and the sanitizers said, as lines of a report
 */
public record Results(
    String name,
    Verdict verdict,
    OptionalDouble timeLimit,
    CaseResults cases,
    Optional<Input> counterexample,
    String note,
    List<String> diagnostics) {

  static Results notRun(String name, Verdict verdict, String note, List<String> diagnostics) {
    return new Results(
        name,
        verdict,
        OptionalDouble.empty(),
        new CaseResults(new TreeMap<>()),
        Optional.empty(),
        note,
        diagnostics);
  }
}
