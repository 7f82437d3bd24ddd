package dev.countout.cli.command;

import dev.countout.judge.Mark;
import dev.countout.judge.report.Feedback;
import dev.countout.judge.report.SavedCase;
import dev.countout.judge.submission.Submission;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.FileNames;
import dev.countout.queries.io.FileUses;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The folder of {@code --save}. Before anything is judged, this checks that nothing would be
 * written among the files that are judged.
 *
 * @param name the folder, as the user gave it
 */
record SaveFolder(String name) {
  /**
   * Returns whether an entry of a class is this folder, or contains it. Throws an error if that
   * entry is a student's work.
   */
  boolean isWithin(Path entry) {
    if (!FileNames.real(name).startsWith(FileNames.real(entry.toString()))) {
      return false;
    }
    if (!Files.isDirectory(entry) || !Feedback.mayBeIn(entry)) {
      throw among(entry + ", which is a student's work");
    }
    return true;
  }

  /** Declares the files of one saved case as outputs. */
  void willSaveCase(FileUses uses) {
    uses.willWriteInside(JudgeArguments.SAVE.name(), name, SavedCase.in(name).both().toList());
  }

  /** Declares every file that the feedback may have as an output. */
  void willSaveFeedback(JudgeTarget target, List<Submission> submissions, FileUses uses) {
    List<File> folders =
        (target.isCommand()
                ? Stream.of(Mark.COMMAND_FOLDER)
                : submissions.stream()
                    .flatMap(each -> each.paths().map(path -> each.student().folder() + path)))
            .map(path -> new File(name, path))
            .toList();

    Path save = FileNames.real(name);
    List<Path> written = folders.stream().map(folder -> FileNames.real(folder.getPath())).toList();
    for (String operand : target.isCommand() ? List.<String>of() : target.words()) {
      Path judged = FileNames.real(operand);
      boolean isOwnFolderInside = save.startsWith(judged) && !save.equals(judged);
      if (!isOwnFolderInside && written.stream().anyMatch(folder -> folder.startsWith(judged))) {
        throw among(operand + ", which is being judged");
      }
    }
    uses.willWriteInside(
        JudgeArguments.SAVE.name(), name, folders.stream().flatMap(Feedback::filesIn).toList());
  }

  private BadInput among(String place) {
    return new BadInput("--save " + name + " would write into " + place + "; give a new folder");
  }
}
