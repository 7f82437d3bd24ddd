package dev.countout.judge.submission;

import dev.countout.judge.languages.Language;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The files of a student's work that are nobody's own code, and so are never looked at. */
final class SetAside {
  /** What an operating system or an editor adds. It is ignored among the students too. */
  private static final Pattern HIDDEN = Pattern.compile("(?s)\\..*|__MACOSX");

  private static final List<String> FOLDERS =
      Language.recipes().flatMap(recipe -> recipe.foreignFolders().stream()).toList();
  private static final List<String> MARKERS =
      Language.recipes().flatMap(recipe -> recipe.foreignFolderMarkers().stream()).toList();

  private SetAside() {}

  static boolean isHidden(String name) {
    return HIDDEN.matcher(name).matches();
  }

  /** Returns whether a folder with this name is left out, with all that it holds. */
  static boolean isFolder(String name) {
    return isHidden(name) || FOLDERS.contains(name);
  }

  /**
   * Returns the paths that are set aside. Each is mapped to the file or folder that is the reason,
   * such as {@code venv/}.
   */
  static SortedMap<String, String> among(Collection<String> paths) {
    Set<String> environments = new HashSet<>();
    for (String marker : MARKERS) {
      paths.stream()
          .filter(path -> path.contains("/" + marker))
          .forEach(path -> environments.add(path.substring(0, path.indexOf("/" + marker) + 1)));
    }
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
