package dev.countout.judge.languages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.FileNames;
import dev.countout.queries.io.SystemFailure;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The copy of a project's files that is built and run. Nothing else sees the user's own files. */
public final class PrivateCopy {

  private final Project project;
  private final Path folder;

  /** The original name of each file that was placed. */
  private final Map<String, String> originals = new HashMap<>();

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

  void place(Step.Place step) {
    byte[] bytes = read(step.original());
    if (step.change() != Step.Change.NONE) {
      bytes = new String(bytes, UTF_8).replaceAll("^\uFEFF|\uFFFD", "").getBytes(UTF_8);
    }
    byte[] prefix = step.prefix().getBytes(UTF_8);
    write(
        step.name(),
        ByteBuffer.allocate(prefix.length + bytes.length).put(prefix).put(bytes).array());
    originals.put(step.name(), step.original());
  }

  /**
   * Returns a message of a compiler or a program, with the user's own paths in place of the copy's.
   */
  public String withUsersPaths(String message) {
    String prefix = folder + File.separator;
    SourceTree tree = project.tree();
    String text = message;
    for (Map.Entry<String, String> placed : originals.entrySet()) {
      text = text.replace(prefix + placed.getKey(), tree.shownPath(placed.getValue()));
    }
    for (String borrowed : tree.borrowed().keySet()) {
      text = text.replace(prefix + borrowed, tree.shownPath(borrowed));
    }
    return text.replace(prefix, tree.shownPath(""));
  }

  private byte[] read(String name) {
    Path file = project.tree().files().get(name);
    try {
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw BadInput.cannotRead(file.toString(), e);
    }
  }

  void write(String name, byte[] bytes) {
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
