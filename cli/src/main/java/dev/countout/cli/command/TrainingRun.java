package dev.countout.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Task;
import dev.countout.cli.shell.TaskRunner;
import dev.countout.problems.Catalogue;
import dev.countout.problems.Problem;
import dev.countout.problems.Problems;
import dev.countout.queries.io.Source;
import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Runs the usual commands once and discards their output. {@code bin/countout} records which
 * classes this loads, and puts them in a class-data archive so that later runs start faster.
 */
public final class TrainingRun {
  private TrainingRun() {}

  public static void main(String[] arguments) throws ClassNotFoundException {
    // The runs below skip the main class, real files and the real standard input.
    Class.forName("dev.countout.cli.Main");
    Shell shell = Shell.ofProcess();
    shell.open(Source.STANDARD, "nothing").close();
    shell.open(System.getProperty("java.class.path"), "nothing").close();
    // Java needs these classes to use an archive, but does not load them when there is none.
    Files.exists(Path.of(URI.create("file:///")));
    for (Problem problem : Catalogue.all()) {
      String input = problem.statement().samples().get(0).input();
      run(input, command("solve", problem.id()));
    }
    // A user's own problem file is read and checked by more classes than a catalogue problem is.
    run(Catalogue.find("boj-1158").definition(), quiet -> Problems.read("-", quiet.open("-", "")));
    run("7 3", command());
    run("5\n3 2 1 -3 -1", command());
    run("5\n1 3 5 4 2", command());
    run("", command("josephus", "1e18", "2", "--survivor"));
    run("", command("josephus", "3e6", "1e6", "--head", "1e4"));
    run("", command("judge", "boj-1158", "--cases", "2", "--", "echo"));
    run("", command("generate", "boj-2346"));
    run("7 3\n", command("validate", "boj-1158"));
  }

  /** Runs a task on the given standard input, and discards what it prints. */
  private static void run(String input, Task task) {
    OutputStream nowhere = OutputStream.nullOutputStream();
    TaskRunner.run(
        task, Shell.of(new ByteArrayInputStream(input.getBytes(UTF_8)), nowhere, nowhere));
  }

  private static Task command(String... words) {
    return new CommandRunner(List.of(words));
  }
}
