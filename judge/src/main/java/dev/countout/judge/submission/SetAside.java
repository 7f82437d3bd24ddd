package dev.countout.judge.submission;

import static java.util.stream.Collectors.toSet;

import java.util.Collection;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files of a student's work that are nobody's own code, and so are never looked at. */
final class SetAside {
  /** What an operating system or an editor adds. It is ignored among the students too. */
  private static final Pattern HIDDEN = Pattern.compile("(?s)\\..*|__MACOSX");

  private static final Pattern FOLDER =
      Pattern.compile("node_modules|venv|site-packages|CMakeFiles");

  /** Matches the path of a file that marks its folder as a virtual environment. */
  private static final Pattern ENVIRONMENT = Pattern.compile("(.+/)(?:pyvenv\\.cfg|conda-meta/.*)");

  private SetAside() {}

  static boolean isHidden(String name) {
    return HIDDEN.matcher(name).matches();
  }

  /** Returns whether a folder with this name is left out, with all that it holds. */
  static boolean isFolder(String name) {
    return isHidden(name) || FOLDER.matcher(name).matches();
  }

  /**
   * Returns the paths that are set aside. Each is mapped to the file or folder that is the reason,
   * such as {@code venv/}.
   */
  static SortedMap<String, String> among(Collection<String> paths) {
    Set<String> environments =
        paths.stream()
            .map(ENVIRONMENT::matcher)
            .filter(Matcher::matches)
            .map(match -> match.group(1))
            .collect(toSet());
    SortedMap<String, String> reasons = new TreeMap<>();
    for (String path : paths) {
      String start = "";
      for (String part : path.split("(?<=/)", -1)) {
        start += part;
        if (environments.contains(start)
            || (part.endsWith("/") ? isFolder(part.replace("/", "")) : isHidden(part))) {
          reasons.put(path, start);
          break;
        }
      }
    }
    return reasons;
  }
}
