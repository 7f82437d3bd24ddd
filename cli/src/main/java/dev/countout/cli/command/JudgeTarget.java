package dev.countout.cli.command;

import dev.countout.judge.languages.Language;
import dev.countout.judge.submission.Submission;
import dev.countout.judge.submission.Submissions;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Visible;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What {@code judge} was asked to judge.
 *
 * @param kind how the words are to be read
 * @param words the command, the sources and classes, or the project
 */
record JudgeTarget(Kind kind, List<String> words) {
  /** The most named sources that are not a class. Each gets a column, so more would not fit. */
  private static final int MAX_SOURCES = 4;

  enum Kind {
    COMMAND,
    SOURCES,
    PROJECT,
    CLASS
  }

  /** Reads the operands after the problem, or the value of {@code --project}. */
  static JudgeTarget of(List<String> operands, boolean afterDashes, Optional<String> project) {
    if (operands.isEmpty() == project.isEmpty()) {
      throw new BadInput(
          operands.isEmpty()
              ? "expected a SOURCE, a CLASS or a COMMAND after the problem; see --help"
              : "--project names the program, so "
                  + Visible.quoted(operands.get(0))
                  + " must be left out");
    }
    if (project.isPresent()) {
      return new JudgeTarget(Kind.PROJECT, List.of(project.get()));
    }
    String first = operands.get(0);
    if (operands.size() == 2 && first.equals("java") && operands.get(1).endsWith(".java")) {
      // That command would compile again for every case.
      return new JudgeTarget(Kind.SOURCES, operands.subList(1, 2));
    }
    // "-- python3 a.py" and "-- ./a.py" are commands, even if a folder named python3 exists.
    boolean isCommand =
        afterDashes
            && (new File(first).isDirectory()
                || (first.contains("/") && new File(first).canExecute()));
    if (isCommand || !isCode(first)) {
      return new JudgeTarget(Kind.COMMAND, operands);
    }
    Optional<String> other = operands.stream().filter(name -> !isCode(name)).findFirst();
    if (other.isPresent()) {
      // Without --, the words of a command could also be the files of "class/*". A student's script
      // must never be run as a command by mistake.
      if (afterDashes) {
        return new JudgeTarget(Kind.COMMAND, operands);
      }
      throw new BadInput(
          Visible.quoted(other.get())
              + " is not a source, a folder or a zip; to run a command with arguments, put it after --");
    }
    boolean isClass =
        operands.size() > MAX_SOURCES || operands.stream().anyMatch(Submissions::holdsSeveralFiles);
    return new JudgeTarget(isClass ? Kind.CLASS : Kind.SOURCES, operands);
  }

  static boolean isCode(String name) {
    return Language.ofFile(name).isPresent() || Submissions.holdsSeveralFiles(name);
  }

  boolean isCommand() {
    return kind == Kind.COMMAND;
  }

  boolean isClass() {
    return kind == Kind.CLASS;
  }

  /** Returns the files that are judged: those that were named, and those of each submission. */
  Stream<File> files(List<Submission> submissions) {
    return Stream.concat(
        words.stream().map(File::new),
        submissions.stream().flatMap(submission -> submission.files().stream()).map(Path::toFile));
  }

  /** Returns the programs to build, which are none for a command. */
  List<Submission> submissions(Submissions finder) {
    return switch (kind) {
      case COMMAND -> List.of();
      case PROJECT -> List.of(finder.ofProject(words.get(0)));
      case SOURCES -> finder.ofSources(words);
      case CLASS -> finder.ofClass(words);
    };
  }
}
