package dev.countout.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Checks that each package uses only the packages that the table in docs/architecture.md allows.
 */
class PackageRulesTest {
  private static final Path ROOT = Path.of("..");
  private static final Pattern QUOTED = Pattern.compile("`([a-z.]+)`");

  /** Matches a use of one of Countout's classes by its full name, in an import or in code. */
  private static final Pattern USE =
      Pattern.compile("(?<![\"\\w])dev\\.countout\\.([a-z.]+)\\.[A-Z]");

  /** Returns what the "May use" column lists for each package. */
  private static Map<String, List<String>> readTable() throws IOException {
    Map<String, List<String>> mayUse = new HashMap<>();
    Files.readAllLines(ROOT.resolve("docs/architecture.md")).stream()
        .dropWhile(line -> !line.endsWith("| May use |"))
        .skip(2)
        .takeWhile(line -> line.startsWith("|"))
        .map(line -> line.split("\\|", -1))
        .forEach(cells -> mayUse.put(quotedIn(cells[1]).get(0), quotedIn(cells[3])));
    return mayUse;
  }

  private static List<String> quotedIn(String cell) {
    return QUOTED.matcher(cell).results().map(match -> match.group(1)).toList();
  }

  /** Returns the packages that a package may use, directly or through others. */
  private static Set<String> reachable(String from, Map<String, List<String>> mayUse) {
    Set<String> found = new HashSet<>();
    Deque<String> waiting = new ArrayDeque<>(mayUse.get(from));
    while (!waiting.isEmpty()) {
      String next = waiting.remove();
      if (found.add(next)) {
        waiting.addAll(mayUse.get(next));
      }
    }
    return found;
  }

  @Test
  void theTableHasNoCycle() throws IOException {
    Map<String, List<String>> mayUse = readTable();
    assertThat(mayUse.keySet())
        .isNotEmpty()
        .allSatisfy(name -> assertThat(reachable(name, mayUse)).doesNotContain(name));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "core",
        "solvers-naive",
        "solvers-fast",
        "queries",
        "problems",
        "judge",
        "cli",
        "bench"
      })
  void theCodeFollowsTheTable(String module) throws IOException {
    Map<String, List<String>> mayUse = readTable();
    Path sources = ROOT.resolve(module).resolve("src/main/java/dev/countout");
    List<Path> files;
    try (Stream<Path> all = Files.walk(sources)) {
      files = all.filter(Files::isRegularFile).toList();
    }
    assertThat(files).isNotEmpty();
    for (Path file : files) {
      String own = sources.relativize(file.getParent()).toString().replace(File.separatorChar, '.');
      assertThat(mayUse).as("the package of " + file).containsKey(own);
      List<String> used =
          USE.matcher(Files.readString(file))
              .results()
              .map(match -> match.group(1))
              .filter(name -> !name.equals(own))
              .toList();
      assertThat(used).as(file.toString()).isSubsetOf(reachable(own, mayUse));
    }
  }
}
