package dev.countout.judge.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Reads the files in {@code /proc}, in which Linux describes each running process. */
public final class ProcFiles {
  /** Whether this system has the {@code /proc} files. */
  public static final boolean AVAILABLE = new File("/proc/self/stat").exists();

  private static final int GROUP_FIELD = 2;

  private ProcFiles() {}

  /** Returns one file's text, or an empty string if the process is gone or cannot be read. */
  static String read(long process, String name) {
    try (InputStream in = new FileInputStream("/proc/" + process + "/" + name)) {
      return new String(in.readAllBytes(), ISO_8859_1);
    } catch (IOException unreadable) {
      return "";
    }
  }

  /** Returns the fields of a process's {@code stat} that follow its name, or none if it is gone. */
  static List<String> stat(long process) {
    String text = read(process, "stat");
    return text.isEmpty()
        ? List.of()
        : List.of(text.substring(text.lastIndexOf(')') + 2).split(" ", -1));
  }

  /** Returns the processes of a process group, apart from the one that the group is named after. */
  static List<Long> membersOf(long group) {
    String id = Long.toString(group);
    return numbersIn("/proc")
        .filter(
            process ->
                process != group
                    && stat(process).stream().skip(GROUP_FIELD).limit(1).anyMatch(id::equals))
        .toList();
  }

  static List<Long> threadsOf(long process) {
    return numbersIn("/proc/" + process + "/task").toList();
  }

  private static Stream<Long> numbersIn(String folder) {
    return Stream.of(Objects.requireNonNullElse(new File(folder).list(), new String[0]))
        .filter(name -> Character.isDigit(name.charAt(0)))
        .map(Long::valueOf);
  }
}
