package dev.countout.judge.languages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.countout.judge.run.Isolation;
import dev.countout.judge.run.Limits;
import dev.countout.judge.run.Program;
import dev.countout.judge.run.RunSummary;
import dev.countout.judge.run.Streams;
import dev.countout.judge.sandbox.Access;
import dev.countout.queries.io.TempFolder;
import dev.countout.queries.io.Visible;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Carries out the steps that build one project, on a private copy of its files. Several threads may
 * build it in different ways at once.
 */
public final class Builder {
  private static final double MAX_SECONDS = 300;
  private static final List<Path> DEVICES =
      Stream.of("/dev/zero", "/dev/random", "/dev/urandom").map(Path::of).toList();

  /**
   * A build that has worked: what was done, the folder that it filled, and the compiler's words.
   */
  private record Done(Script script, Path output, String printed) {}

  /** What one run of a compiler printed, and whether it succeeded. */
  private record Result(boolean succeeded, String printed) {}

  final BuildRequest request;
  final PrivateCopy copy;
  private final Toolchain toolchain;
  private final TempFolder temporary;

  Builder(BuildRequest request, Toolchain toolchain, TempFolder temporary) {
    this.request = request;
    this.toolchain = toolchain;
    this.temporary = temporary;
    copy = new PrivateCopy(request.project(), temporary.newFolder());
  }

  public Project project() {
    return request.project();
  }

  /** Builds the program as its recipe says, or throws a {@link BuildFailure}. */
  public Solution build() {
    return build(recipe().plans(request));
  }

  Solution build(List<Plan> plans) {
    Done done = firstThatWorks(plans);
    Plan plan = done.script().plan();
    // In the sandbox, a linker cannot make its output executable.
    File executable = new File(real(request.executable(), done.output()));
    if (executable.setExecutable(true) && !executable.canExecute()) {
      throw TempFolder.forbidsPrograms();
    }
    Map<String, String> variables = new HashMap<>(toolchain.variables());
    plan.variables()
        .forEach(
            (name, words) ->
                variables.put(name, String.join(File.pathSeparator, real(words, done.output()))));
    Access access =
        new Access(toolchain.reading(DEVICES).folders(), List.of(), /* isCompiler= */ false);
    Isolation isolation =
        new Isolation(
            access.and(List.of(copy.folder(), done.output()), List.of()),
            request.platform().sandboxed(),
            variables,
            plan.links());
    return new Solution(
        new Program(
            real(plan.command().words(), done.output()),
            Optional.of(isolation),
            request.platform().stackKilobytes()),
        recipe().facts.allowance(),
        done.script(),
        Optional.of(copy));
  }

  /** Returns what the compiler prints in the first plan that works, or nothing if none does. */
  String printedBy(List<Plan> plans) {
    try {
      return firstThatWorks(plans).printed();
    } catch (BuildFailure failure) {
      return "";
    }
  }

  private Recipe recipe() {
    return project().language().recipe();
  }

  /** If no plan works, throws the failure of the first. */
  private Done firstThatWorks(List<Plan> plans) {
    List<BuildFailure> failures = new ArrayList<>();
    for (Plan plan : plans) {
      try {
        return carryOut(plan, temporary.newFolder());
      } catch (BuildFailure failure) {
        failures.add(failure);
      }
    }
    throw failures.get(0);
  }

  private Done carryOut(Plan plan, Path output) {
    List<Step> done = new ArrayList<>();
    Set<Word> missing = new HashSet<>();
    StringBuilder printed = new StringBuilder();
    StringBuilder earlierFailures = new StringBuilder();
    for (Step step : plan.steps()) {
      Result result = new Result(true, "");
      Step asDone = step;
      if (step instanceof Step.Place place) {
        copy.place(place);
      } else if (step instanceof Step.Write write) {
        copy.write(write.name(), (write.text() + "\n").getBytes(UTF_8));
      } else if (step instanceof Step.Fail fail) {
        result = new Result(false, fail.message());
      } else if (step instanceof Step.Compile compile) {
        CommandLine command = compile.command().without(missing);
        asDone = new Step.Compile(command, compile.role());
        result = run(command, output);
        if (!result.succeeded() && compile.role() == Step.Role.OPTIONAL) {
          // The file that a command makes is the first built file that it names.
          command.words().stream()
              .filter(word -> word.kind() == Word.Kind.BUILT)
              .limit(1)
              .forEach(missing::add);
          earlierFailures.append(result.printed());
          continue;
        }
      }
      done.add(asDone);
      if (!result.succeeded()) {
        String messages = recipe().messagesOf(result.printed(), earlierFailures.toString());
        throw new BuildFailure(copy.withUsersPaths(messages), scriptOf(plan, done));
      }
      printed.append(result.printed());
    }
    return new Done(scriptOf(plan, done), output, printed.toString());
  }

  private Script scriptOf(Plan plan, List<Step> done) {
    return new Script(
        Optional.of(project()),
        toolchain.shownName(),
        new Plan(List.copyOf(done), plan.command(), plan.variables(), plan.links(), plan.remark()));
  }

  private Result run(CommandLine command, Path output) {
    Access access =
        new Access(toolchain.folders(), toolchain.caches(), /* isCompiler= */ true)
            .and(List.of(copy.folder()), List.of(output));
    Isolation isolation =
        new Isolation(access, request.platform().sandboxed(), toolchain.variables(), Map.of());
    String stopped =
        "the compiler was stopped, because it took over "
            + Visible.seconds(MAX_SECONDS)
            + " or wrote too much";
    return new Program(real(command.words(), output), Optional.of(isolation), 0)
        .run(
            Streams.of(temporary.newFile()),
            Limits.ofClock(MAX_SECONDS),
            run ->
                new Result(
                    run.succeeded(),
                    run.summary().ending() == RunSummary.Ending.EXITED
                        ? run.printed() + run.beginningOfErrors()
                        : stopped));
  }

  private List<String> real(List<Word> words, Path output) {
    return words.stream().map(word -> real(word, output)).toList();
  }

  private String real(Word word, Path output) {
    return switch (word.kind()) {
      case TEXT, UNSHOWN -> word.text();
      case TOOL -> toolchain.command().toString();
      case JAVA -> Program.JAVA;
      case SOURCE -> copy.folder() + File.separator + word.text();
      case BUILT -> output + File.separator + word.text();
      case PATH_LIST -> word.text() + String.join(File.pathSeparator, real(word.parts(), output));
    };
  }
}
