package dev.countout.judge.report;

import static java.util.stream.Collectors.joining;

import dev.countout.judge.Call;
import dev.countout.judge.languages.Location;
import dev.countout.judge.languages.Script;
import dev.countout.judge.languages.SourceTree;
import dev.countout.judge.languages.Step;
import dev.countout.judge.languages.Word;
import dev.countout.problems.Channels;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;

/**
 * Writes the steps of a build, and a run of the program, as shell commands for the user's own
 * files.
 *
 * @param script how the judge built and ran the program
 */
record ReplayCommands(Script script) {
  /** The folder in which the files are arranged, if they cannot be built where they are. */
  private static final String SOURCE_FOLDER = "a.src/";

  /** The folder in which a program is run, if it needs a working folder of its own. */
  private static final String RUN_FOLDER = "a.run";

  /** Returns the commands that repeat a call. The input is pasted, unless it is in a file. */
  List<String> of(Call call, Optional<String> inputFile, long stackKilobytes) {
    Channels channels = call.channels();
    UnaryOperator<String> fed =
        command ->
            inputFile
                .map(file -> command + " < " + ShellText.quoted(file))
                .orElseGet(() -> ShellText.piped(call.test().input().text(), command));
    List<String> lines = new ArrayList<>(build());
    String command = run("", call.arguments());
    if (!script.plan().links().isEmpty() || channels.usesFiles()) {
      lines.add("mkdir -p " + RUN_FOLDER);
      for (Map.Entry<String, Path> link : script.plan().links().entrySet()) {
        File path = new File(RUN_FOLDER, link.getKey());
        lines.add("mkdir -p " + path.getParent() + " && ln -sf " + link.getValue() + " " + path);
      }
      command = "(cd " + RUN_FOLDER + " && " + run("\"$OLDPWD\"/", call.arguments()) + ")";
    }
    channels
        .inputFile()
        .ifPresent(name -> lines.add(fed.apply("cat") + " > " + RUN_FOLDER + "/" + name));
    channels.outputFile().ifPresent(name -> lines.add("rm -f " + RUN_FOLDER + "/" + name));
    String run = channels.readsStandardInput() ? fed.apply(command) : command + " < /dev/null";
    boolean setsStack = script.usesSystemStack() && stackKilobytes > 0;
    lines.add(setsStack ? "(ulimit -s " + stackKilobytes + "; " + run + ")" : run);
    channels.outputFile().ifPresent(name -> lines.add("cat " + RUN_FOLDER + "/" + name));
    return lines;
  }

  /** Returns the command of the last step, which is the one that failed, if that step has one. */
  Optional<String> lastCommand() {
    List<Step> steps = script.plan().steps();
    return steps.get(steps.size() - 1) instanceof Step.Compile last
        ? Optional.of(shown(last))
        : Optional.empty();
  }

  private Set<String> build() {
    Set<String> lines = new LinkedHashSet<>();
    for (int i = 0; i < location().zips().size(); i++) {
      String zip = ShellText.asOperand(location().shownFolder(i) + location().zips().get(i));
      lines.add(
          ShellText.quoted(List.of("unzip", "-qo", zip, "-d", location().shownFolder(i + 1))));
    }
    for (Step step : script.plan().steps()) {
      if (step instanceof Step.Place place && isRearranged()) {
        lines.addAll(write(place.name(), printer(place)));
      } else if (step instanceof Step.Write file && file.inReplay()) {
        lines.addAll(
            write(file.name(), "printf '%s\\n' " + ShellText.quoted(file.text().lines().toList())));
      } else if (step instanceof Step.Compile compile && compile.role() != Step.Role.CHECK) {
        lines.add(shown(compile));
      }
    }
    return lines;
  }

  private String shownPath(String name) {
    return script.project().orElseThrow().tree().shownPath(name);
  }

  private Location location() {
    return script.project().map(project -> project.tree().location()).orElse(Location.HERE);
  }

  /** Returns whether a step changes the sources, so that the replay must work on a copy of them. */
  private boolean isRearranged() {
    return script.plan().steps().stream()
        .anyMatch(
            step ->
                step instanceof Step.Place place
                    ? !place.name().equals(place.original()) || place.change() != Step.Change.NONE
                    : step instanceof Step.Write file && file.inReplay());
  }

  /** Returns whether a path is in the copy. A file that no step places, such as a jar, is not. */
  private boolean isInCopy(String name) {
    boolean isPlaced =
        script.plan().steps().stream()
            .anyMatch(step -> step instanceof Step.Place place && place.name().equals(name));
    boolean staysWhereItIs =
        SourceTree.isBorrowed(name)
            || (!isPlaced && script.project().orElseThrow().tree().files().containsKey(name));
    return isRearranged() && !staysWhereItIs;
  }

  private String printer(Step.Place place) {
    String file = ShellText.quoted(ShellText.asOperand(shownPath(place.original())));
    String printer =
        switch (place.change()) {
          case NONE -> "cat " + file;
          case DROP_INVALID_BYTES -> "iconv -c -f UTF-8 -t UTF-8 " + file;
          case DROP_INVALID_BYTES_AND_BYTE_ORDER_MARK ->
              "iconv -c -f UTF-8 -t UTF-8 " + file + " | tail -c +4";
        };
    return place.prefix().isEmpty()
        ? printer
        : "(printf %s " + ShellText.quoted(place.prefix()) + "; " + printer + ")";
  }

  private static List<String> write(String name, String printer) {
    String target = SOURCE_FOLDER + name;
    return List.of(
        "mkdir -p " + ShellText.quoted(target.substring(0, target.lastIndexOf('/'))),
        printer + " > " + ShellText.quoted(target));
  }

  /** Returns the command that runs the program. {@code base} goes before each relative path. */
  private String run(String base, List<String> arguments) {
    List<String> parts = new ArrayList<>();
    for (String name : new TreeSet<>(script.plan().variables().keySet())) {
      String value = shown(script.plan().variables().get(name), base, ":");
      parts.addAll(value.isEmpty() ? List.of() : List.of(name + "=" + value));
    }
    parts.add(shown(script.plan().command().words(), base, " "));
    arguments.forEach(argument -> parts.add(ShellText.quoted(argument)));
    return String.join(" ", parts);
  }

  private String shown(Step.Compile step) {
    return shown(
        step.command().words(), step.role() == Step.Role.BUILD_ELSEWHERE ? "\"$PWD\"/" : "", " ");
  }

  private String shown(List<Word> words, String base, String separator) {
    return words.stream().flatMap(word -> shown(word, base).stream()).collect(joining(separator));
  }

  private Optional<String> shown(Word word, String base) {
    return switch (word.kind()) {
      case TEXT -> Optional.of(ShellText.quoted(word.text()));
      case UNSHOWN -> Optional.empty();
      case TOOL -> Optional.of(ShellText.quoted(script.toolName()));
      case JAVA -> Optional.of("java");
      case BUILT -> Optional.of((base.isEmpty() ? "./" : base) + ShellText.quoted(word.text()));
      case PATH_LIST -> Optional.of(word.text() + shown(word.parts(), base, ":"));
      case SOURCE -> {
        String name = word.text();
        String path = ShellText.asOperand(isInCopy(name) ? SOURCE_FOLDER + name : shownPath(name));
        yield Optional.of(
            (new File(path).isAbsolute() ? "" : base)
                + ShellText.quoted(path.isEmpty() ? "." : path));
      }
    };
  }
}
