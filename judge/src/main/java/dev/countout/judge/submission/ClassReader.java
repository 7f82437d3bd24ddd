package dev.countout.judge.submission;

import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.FileNames;
import dev.countout.queries.io.Monitor;
import dev.countout.queries.io.TempFolder;
import dev.countout.queries.io.Visible;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Turns a class into one submission for each student.
 *
 * @param choices what the user has said about the class
 * @param temporary where zips are unpacked
 * @param monitor receives notes on how the class was read
 */
record ClassReader(SubmissionChoices choices, TempFolder temporary, Monitor monitor) {
  /** The maximum number of ignored files that a note lists. */
  private static final int MAX_NAMED = 5;

  /**
   * Reads the folder or zip that is called {@code name}. If there are several classes, {@code
   * shownFolder} and {@code folder} tell this one from the others, in the marks and in the
   * feedback.
   */
  List<Submission> read(String name, String shownFolder, String folder) {
    Path path = FileNames.path(name);
    if (Files.isDirectory(path)) {
      return read(name, ClassFolder.ofFolder(path, choices.isNoStudent()), shownFolder, folder);
    }
    Unpacker unpacker = Unpacker.ofClass(temporary, choices.zipEncoding());
    ClassFolder listed = ClassFolder.ofZip(unpacker.unpack(path, name));
    List<String> entries = listed.entries();
    if (entries.size() == 1
        && entries.get(0).endsWith("/")
        && ClassLayout.bestFor(entries) == ClassLayout.PLAIN) {
      monitor.note(
          name
              + " holds only the folder "
              + entries.get(0)
              + ", so that folder is the class; for one program of several files, use --project");
      listed = listed.inside(entries.get(0));
    }
    if (unpacker.metUndecodableName()
        && Roster.of(listed.entries(), choices.layout()).members().stream()
            .anyMatch(member -> !member.name().student().matches("\\p{ASCII}*"))) {
      throw new BadInput(
          ("the students' names in %s are not %s; give --encoding with the encoding of the computer"
                  + " that made the zip, such as MS949 for Korean Windows, MS932 for Japanese, GBK"
                  + " for Chinese or IBM850 for Western European")
              .formatted(name, choices.zipEncoding()));
    }
    return read(name, listed, shownFolder, folder);
  }

  /** Does the same for a class that is already listed. */
  List<Submission> read(String name, ClassFolder listed, String shownFolder, String folder) {
    Roster roster = Roster.of(listed.entries(), choices.layout());
    if (!roster.ignored().isEmpty()) {
      monitor.note(
          "skipped "
              + Visible.count(roster.ignored().size(), "file")
              + " with no source code extension: "
              + Visible.some(roster.ignored(), MAX_NAMED));
    }
    if (!roster.members().isEmpty()) {
      monitor.note(
          "%s has %s, in the %s layout"
              .formatted(
                  name,
                  Visible.count(roster.members().size(), "student"),
                  roster.layout().title()));
    }
    List<Submission> submissions = new ArrayList<>();
    for (Roster.Member member : roster.members()) {
      EntryName who = member.name();
      String id = who.id().equals(who.student()) ? folder + who.id() : who.id();
      submissions.add(
          listed
              .read(member, temporary, choices)
              .submission(
                  new Student(who.student(), id, folder, who.key()),
                  shownFolder,
                  member.entries().get(0).replaceFirst("/$", "")));
    }
    return withTemplateFiles(submissions);
  }

  private static List<Submission> withTemplateFiles(List<Submission> submissions) {
    List<Map<String, String>> digests = submissions.stream().map(ClassReader::digests).toList();
    Set<String> common = TemplateFiles.among(digests.stream().map(Map::values).toList());
    digests.forEach(own -> own.values().retainAll(common));
    return IntStream.range(0, submissions.size())
        .mapToObj(i -> submissions.get(i).withTemplateFiles(digests.get(i)))
        .toList();
  }

  /** Returns a digest of each candidate's entry file, by the candidate's path. */
  private static Map<String, String> digests(Submission submission) {
    Map<String, String> digests = new HashMap<>();
    submission
        .candidates()
        .forEach(
            each -> digests.put(each.path(), TemplateFiles.digestOf(each.project().entryFile())));
    return digests;
  }
}
