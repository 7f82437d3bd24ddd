package dev.countout.judge.languages;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.judge.Fakes;
import dev.countout.judge.Samples;
import dev.countout.judge.run.Limits;
import dev.countout.judge.submission.Listing;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the steps that each recipe plans. Nothing is built. */
class RecipesTest {
  @TempDir Path folder;

  /** Returns the plans for some files, of which the first is the entry file. */
  private List<String> plans(String... pathsAndTexts) {
    Samples.write(folder, pathsAndTexts);
    Project project =
        new Project(new SourceTree(Listing.of(folder), Location.HERE), pathsAndTexts[0]);
    return project
        .language()
        .recipe()
        .plans(
            new BuildRequest(
                project, Fakes.LINUX, Limits.DEFAULT_MEMORY_BYTES, Map.of("GOVERSION", "go1.19.8")))
        .stream()
        .map(RecipesTest::text)
        .toList();
  }

  /**
   * Writes a plan with a line for each step. The last line is the command that runs the program.
   */
  private static String text(Plan plan) {
    List<String> lines = new ArrayList<>();
    for (Step step : plan.steps()) {
      if (step instanceof Step.Compile compile) {
        lines.add(compile.role() + " " + text(compile.command().words()));
      } else if (step instanceof Step.Place place) {
        lines.add(
            place.original()
                + " -> "
                + place.name()
                + (place.change() == Step.Change.NONE ? "" : " changed"));
      } else {
        lines.add(step.toString());
      }
    }
    plan.variables().forEach((name, words) -> lines.add(name + "=" + text(words)));
    lines.add(text(plan.command().words()));
    return String.join("\n", lines) + "\n";
  }

  private static String text(List<Word> words) {
    return words.stream()
        .filter(word -> word.kind() != Word.Kind.UNSHOWN)
        .map(
            word ->
                word.kind() == Word.Kind.PATH_LIST
                    ? word.text() + text(word.parts()).replace(' ', ':')
                    : word.text().isEmpty() ? word.kind().name() : word.text())
        .collect(joining(" "));
  }

  @Test
  void cLinksTheOtherSourcesAsALibraryWithTheIncludedOnesFirst() {
    assertThat(
            plans(
                "main.c",
                Samples.MAIN_C,
                "a.c",
                "",
                "lib/ring.c",
                "",
                "inc/ring.h",
                "",
                "test.c",
                "int main() {}"))
        .containsExactly(
            """
            OPTIONAL TOOL -O2 -std=gnu17 -DONLINE_JUDGE -idirafter inc/ -c -o a.1.o -x c lib/ring.c
            OPTIONAL TOOL -O2 -std=gnu17 -DONLINE_JUDGE -idirafter inc/ -c -o a.2.o -x c a.c
            OPTIONAL ar rcs a.2.a a.1.o a.2.o
            BUILD TOOL -O2 -std=gnu17 -DONLINE_JUDGE -idirafter inc/ -o a.out -x c main.c -x none a.2.a -lm
            a.out
            """);
  }

  @Test
  void cppTriesTwoStandards() {
    assertThat(plans("bo.Cpp", ""))
        .containsExactly(
            "BUILD TOOL -O2 -std=gnu++20 -DONLINE_JUDGE -o a.out -x c++ bo.Cpp\na.out\n",
            "BUILD TOOL -O2 -std=gnu++17 -DONLINE_JUDGE -o a.out -x c++ bo.Cpp\na.out\n");
  }

  @Test
  void javaPutsEachNeededSourceWhereJavacLooksForIt() {
    assertThat(
            plans(
                "src/edu/1.java",
                Samples.MAIN_JAVA,
                "Copy.java",
                "\uFEFF" + Samples.RING_JAVA,
                "Unused.java",
                "class Unused {}"))
        .hasSize(2)
        .first()
        .isEqualTo(
            """
            src/edu/1.java -> src/edu/App.java
            Copy.java -> src/edu/Ring.java changed
            BUILD TOOL -encoding UTF-8 -proc:none -d a.classes -cp a.classes -sourcepath src/ src/edu/App.java
            JAVA -Xss512m -Xmx1936m -DONLINE_JUDGE=true -cp a.classes edu.App
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "class A { void main() {} } public class Hw { void main() {} } | a.classes Hw",
        "class A { void main() {} } class Main { void main() {} } | a.classes Main",
        "class A { static class B { void main() {} } } | a.classes A$B",
        "class A {} | no class has a main method"
      })
  void javaChoosesTheMainClass(String code, String words) {
    assertThat(plans("a.java", code).get(0)).contains(words);
  }

  @Test
  void pythonRunsAFileWithARelativeImportAsAModule() {
    assertThat(plans("src/app/cli.py", "from .ring import last", "src/app/ring.py", "").get(0))
        .endsWith("PYTHONPATH=src/\nTOOL -m app.cli\n");
    assertThat(plans("src/app/a.py", "import app.ring").get(0))
        .endsWith("PYTHONPATH=src/\nTOOL src/app/a.py\n");
    assertThat(plans("src/app/b.py", "import ring").get(0))
        .startsWith("CHECK ")
        .endsWith(" src/app/b.py\nTOOL src/app/b.py\n");
  }

  @Test
  void nodeIsToldWhetherTheSourceIsAModule() {
    assertThat(plans("a.js", "import fs from 'fs';").get(0))
        .contains("{\"type\":\"module\"}", "CHECK TOOL --check a.js", "--stack-size=");
    assertThat(plans("a.js", "require('fs');").get(0)).contains("text={}");
    assertThat(plans("a.js", "", "package.json", "{}").get(0)).doesNotContain("Write");
  }

  @Test
  void goTriesTheFilesThatAreNamedAndThenAllOfItsPackage() {
    assertThat(
            plans(
                "a.GO",
                "func main() { f() }",
                "f.go",
                "func f() {}",
                "g.go",
                "func g() {}",
                "other/f.go",
                ""))
        .map(
            plan -> plan.lines().filter(line -> line.startsWith("BUILD")).findFirst().orElseThrow())
        .containsExactly(
            "BUILD TOOL build -o a.out a.go f.go", "BUILD TOOL build -o a.out a.go f.go g.go");
    assertThat(plans("b.go", "/* main */ package circle").get(0))
        .contains("must be in package main");
    assertThat(plans("b.go", "// package x\npackage main").get(0)).doesNotContain("must be");
  }

  @Test
  void kotlinAndRustEachRunTheirCompilerOnce() {
    assertThat(plans("a.kt", "fun main() = f()", "f.kt", "fun f() {}").get(0))
        .contains("BUILD TOOL -include-runtime -d a.jar a.kt f.kt\n", "-jar a.jar\n");
    assertThat(plans("1.rs", ""))
        .containsExactly(
            "1.rs -> 1.rs\nBUILD TOOL -O --edition 2021 --crate-name main -o a.out 1.rs\na.out\n");
  }

  @ParameterizedTest
  @CsvSource({
    "./a.out, 1",
    "/usr/bin/pypy3.9, 5",
    "py.exe, 5",
    "./a.js, 5",
    "node, 5",
    "java, 3",
    "kotlin, 3",
    "go, 3"
  })
  void aCommandGetsTheExtraTimeOfItsLanguage(String command, double seconds) {
    assertThat(Language.allowanceOfCommand(command).applyTo(1)).isEqualTo(seconds);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          C          | int main(int argc, char *argv[])      | false | false
          C          | atoi(argv[1]); fopen("in.txt", "r")   | true  | true
          CPP        | std::ifstream in("in.txt");           | false | true
          PYTHON     | sys.argv[1:]; open('/dev/stdin')      | true  | false
          JAVA       | args[0]; new FileReader("in.txt")     | true  | true
          JAVASCRIPT | process.argv; readFileSync('in.txt')  | true  | true
          GO         | os.Args; os.Open("in.txt")            | true  | true
          RUST       | env::args(); File::open("in.txt")     | true  | true
          """)
  void eachLanguageHasItsOwnWaysToReadArgumentsAndFiles(
      Language language, String code, boolean arguments, boolean file) {
    assertThat(language.recipe().readsArguments(code)).isEqualTo(arguments);
    assertThat(language.recipe().opensFile(code)).isEqualTo(file);
  }

  @Test
  void aNamedSourceBringsOnlyTheCodeThatItIncludesFromItsFolder() {
    Samples.write(
        folder,
        "mine/a.c",
        "#include \"lib/all.h\"\n#include \"marks.txt\"\n#include \"../above.h\"",
        "mine/lib/all.h",
        "#include \"../rest.h\"",
        "mine/rest.h",
        "",
        "mine/marks.txt",
        "",
        "mine/b.c",
        "",
        "above.h",
        "");
    assertThat(SourceTree.around(folder + "/mine/a.c").files())
        .containsOnlyKeys("a.c", "lib/all.h", "rest.h");
  }

  @ParameterizedTest
  @CsvSource({
    "go 1.24.1, go 1.19",
    "go 1.17.3, go 1.17",
    "'go 1.21\n\ntoolchain go1.22.0', go 1.19"
  })
  void aGoModuleIsBuiltWithTheInstalledVersion(String wanted, String written) {
    assertThat(plans("hw/cmd/a.go", "", "hw/go.mod", "module ring\n" + wanted).get(0))
        .contains("name=hw/go.mod, text=module ring\n" + written, " hw/cmd/ TOOL build -o")
        .doesNotContain("toolchain", "-C");
  }

  @Test
  void rustUsesTheEditionOfTheNearestCargoFileThatHasOne() {
    assertThat(
            plans(
                "hw/a/src/main.rs",
                "",
                "hw/a/Cargo.toml",
                "edition.workspace = true",
                "hw/Cargo.toml",
                "edition = \"2024\"",
                "Cargo.toml",
                "edition = '2018'",
                "hw/b/Cargo.toml",
                "edition = '2015'"))
        .zipSatisfy(
            List.of("--edition 2024", "--edition 2021"),
            (plan, edition) -> assertThat(plan).contains(edition));
  }

  @ParameterizedTest
  @CsvSource({
    "Hw.java, Hw",
    "hw-2.java, CompactSource",
    "do.java, CompactSource",
    "Ring.java, CompactSource"
  })
  void aCompactJavaSourceMayHaveAnyName(String file, String name) {
    assertThat(plans(file, "public record Ring() {} void main() {}").get(0))
        .startsWith(file + " -> " + name + ".java\n")
        .endsWith(" " + name + "\n");
  }
}
