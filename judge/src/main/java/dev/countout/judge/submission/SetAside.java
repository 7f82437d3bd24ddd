package dev.countout.judge.submission;

import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files of a student's work that are not looked at, or only if nothing else is a program. */
final class SetAside {
  /** What an operating system or an editor adds. It is ignored among the students too. */
  private static final Pattern HIDDEN = Pattern.compile("(?s)\\..*|__MACOSX");

  private static final Pattern FOLDER =
      Pattern.compile(
          "node_modules|venv|site-packages|__pycache__|target|build|dist|out|CMakeFiles|cmake-build-.*");
  private static final Pattern BUILD_SCRIPT =
      Pattern.compile("setup\\.py|build\\.rs|.*\\.config\\.js");

  /** Matches the path of a file that marks its folder as a virtual environment. */
  private static final Pattern ENVIRONMENT = Pattern.compile("(.+/)(?:pyvenv\\.cfg|conda-meta/.*)");

  /** Matches a path in a folder of tests, or a name with the word "test", such as RingTest.java. */
  private static final Pattern TEST =
      Pattern.compile(
          "(.*/)?((?i:tests?|__tests__)/.*|((?i:tests?)(?![a-z])|conftest|[^/]*([_.-](?i:tests?|spec)|Tests?)\\.)[^/]*)");

  private SetAside() {}

  static boolean isHidden(String name) {
    return HIDDEN.matcher(name).matches();
  }

  /** Returns whether a folder with this name is left out, with all that it holds. */
  static boolean isFolder(String name) {
    return isHidden(name) || FOLDER.matcher(name).matches();
  }

  static boolean isTest(String path) {
    return TEST.matcher(path).matches();
  }

  /** Returns the files of a student's work that are not set aside, by their paths. */
  static SortedMap<String, Path> rest(SortedMap<String, Path> files) {
    List<String> environments =
        files.keySet().stream()
            .map(ENVIRONMENT::matcher)
            .filter(Matcher::matches)
            .map(match -> match.group(1))
            .distinct()
            .toList();
    SortedMap<String, Path> kept = new TreeMap<>(files);
    kept.keySet()
        .removeIf(
            path -> {
              List<String> parts = List.of(path.split("/", -1));
              String name = parts.get(parts.size() - 1);
              return name.isEmpty()
                  || isHidden(name)
                  || BUILD_SCRIPT.matcher(name).matches()
                  || parts.subList(0, parts.size() - 1).stream().anyMatch(SetAside::isFolder)
                  || environments.stream().anyMatch(path::startsWith);
            });
    return kept;
  }
}
