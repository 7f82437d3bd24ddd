package dev.countout.judge.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.FileNames;
import dev.countout.queries.io.SystemFailure;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The copy of a project's files that is built and run. Nothing else sees the user's own files. */
public final class PrivateCopy {

  /** The folder in which a replay arranges the files, if they cannot be built where they are. */
  private static final String REPLAY_FOLDER = "a.src/";

  private final Project project;
  private final Path folder;

  /** The original name of each file that was placed under another name. */
  private final Map<String, String> originals = new HashMap<>();

  private final Set<String> replayCommands = new LinkedHashSet<>();
  private boolean isRearranged;

  PrivateCopy(Project project, Path folder) {
    this.project = project;
    this.folder = folder;
    project
        .tree()
        .files()
        .forEach(
            (name, file) -> {
              if (SourceTree.isWorthCopying(name, file.toFile().length())) {
                write(name, read(name));
              }
            });
  }

  Project project() {
    return project;
  }

  Path folder() {
    return folder;
  }

  /** Records that a file is needed, and puts it where its compiler expects it. */
  void place(String original, String name) {
    if (!name.equals(original)) {
      write(name, read(original));
      originals.put(name, original);
      isRearranged = true;
    }
    addReplayCommand("cat " + shownOriginal(original), name);
  }

  /**
   * Does the same, and also drops a byte-order mark and bytes that are not UTF-8, as javac needs.
   */
  void placeAsCleanText(String original, String name) {
    byte[] bytes = read(original);
    String text = new String(bytes, UTF_8);
    byte[] clean = text.replaceFirst("^\uFEFF", "").replace("\uFFFD", "").getBytes(UTF_8);
    if (Arrays.equals(bytes, clean)) {
      place(original, name);
      return;
    }
    write(name, clean);
    originals.put(name, original);
    isRearranged = true;
    addReplayCommand(
        "iconv -c -f UTF-8 -t UTF-8 "
            + shownOriginal(original)
            + (text.startsWith("\uFEFF") ? " | tail -c +4" : ""),
        name);
  }

  /** Adds a file of one line. {@code inReplay} says whether a replay needs the file too. */
  void add(String name, String line, boolean inReplay) {
    write(name, (line + "\n").getBytes(UTF_8));
    if (inReplay) {
      isRearranged = true;
      addReplayCommand("echo " + CommandLines.quoted(line), name);
    }
  }

  private void addReplayCommand(String printer, String name) {
    String target = REPLAY_FOLDER + name;
    replayCommands.add(
        "mkdir -p " + CommandLines.quoted(target.substring(0, target.lastIndexOf('/'))));
    replayCommands.add(printer + " > " + CommandLines.quoted(target));
  }

  private String shownOriginal(String name) {
    return CommandLines.quoted(
        CommandLines.asOperand(project.tree().location().shownFolder() + name));
  }

  /** Returns the shell commands that get the files ready for a replay. */
  List<String> replayCommands() {
    Location location = project.tree().location();
    List<String> commands = new ArrayList<>();
    for (int i = 0; i < location.zips().size(); i++) {
      String zip = CommandLines.asOperand(location.shownFolder(i) + location.zips().get(i));
      commands.add(
          CommandLines.quoted(List.of("unzip", "-qo", zip, "-d", location.shownFolder(i + 1))));
    }
    commands.addAll(isRearranged ? replayCommands : List.of());
    return commands;
  }

  /** Returns what a replay command puts in front of a file's name. */
  String replayFolder() {
    return isRearranged ? REPLAY_FOLDER : project.tree().location().shownFolder();
  }

  /**
   * Returns a message of a compiler or a program, with the user's own paths in place of the copy's.
   */
  public String withUsersPaths(String message) {
    String prefix = folder + File.separator;
    String shown = project.tree().location().shownFolder();
    String text = message;
    for (Map.Entry<String, String> placed : originals.entrySet()) {
      text = text.replace(prefix + placed.getKey(), shown + placed.getValue());
    }
    return text.replace(prefix, shown);
  }

  private byte[] read(String name) {
    Path file = project.tree().files().get(name);
    try {
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw BadInput.cannotRead(file.toString(), e);
    }
  }

  private void write(String name, byte[] bytes) {
    try {
      Path file = FileNames.path(folder + "/" + name);
      Files.createDirectories(file.getParent());
      Files.write(file, bytes);
    } catch (FileSystemException badName) {
      throw new BadInput("cannot copy " + name + ": " + FileNames.reason(badName));
    } catch (IOException e) {
      throw SystemFailure.cannotWrite("a temporary folder", e);
    }
  }
}
