package dev.countout.judge.submission;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.judge.languages.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CandidatesTest {
  /**
   * Reads sources such as {@code a.py: import b}, separated by ampersands. A digit and a slash
   * begin an attempt's path.
   */
  private static String candidates(String files, Optional<String> main, SourceFile... drivers) {
    List<Candidates.Source> sources = new ArrayList<>();
    for (String file : files.split(" & ", -1)) {
      String[] parts = file.split(":", 2);
      boolean isNumbered = Character.isDigit(parts[0].charAt(0));
      sources.add(
          new Candidates.Source(
              isNumbered ? parts[0].charAt(0) : 0,
              "ada/" + parts[0],
              SourceFile.of(parts[0].substring(isNumbered ? 2 : 0), parts[1])));
    }
    return Candidates.among(
            sources,
            main,
            Stream.of(drivers).collect(toMap(SourceFile::language, driver -> driver)))
        .stream()
        .map(
            each ->
                each.source().path().substring("ada/".length()) + (each.isImported() ? "*" : ""))
        .collect(joining(" "));
  }

  /** A star marks a file that another imports. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          hw.py: a longer program & demo.py: import hw                          | demo.py hw.py*
          test.py: import ring & ring.py: x & setup.py: the longest of all      | setup.py test.py ring.py*
          b.py: same & a.py: same                                               | a.py b.py
          a.py: abc & b.py: 한국                                                | b.py a.py
          a.py: import a                                                        | a.py
          a.py: import b & b.py: import a                                       | a.py* b.py*
          app/__init__.py: a long comment & app/a.py: x                         | app/a.py app/__init__.py*
          a.js: require('./b') & b.js: a longer module than the other           | a.js b.js*
          out/a.c: int main() {} & b.c: int f() {} & c.c: // int main() {}      | out/a.c
          a.c: #include "b.c" int main(){} & b.c: int main() { return 123456789; } | a.c b.c*
          Main.java: class Main { void main() {} } & B.java: class B {}         | Main.java
          a.go: func main() {} & b.rs: fn main() { } // & c.kt: fun f() {}      | b.rs a.go
          a.c: int f() {}                                                       | a.c
          a.c: int f() {} & b.c: int g() {}                                     | ``
          1/a.py: import b & 2/b.py: a longer program                           | 2/b.py 1/a.py
          """)
  void filesThatNothingImportsComeFirstAndThenTheLarger(String files, String order) {
    assertThat(candidates(files, Optional.empty())).isEqualTo(order);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          hw.py         | hw.py: x & demo.py: import hw         | hw.py*
          hw.py         | src/hw.py: x & myhw.py: x             | src/hw.py
          hw.py         | hw.py: x & old/hw.py: x               | hw.py
          hw.py         | 1/hw.py: x & 2/src/hw.py: x           | 1/hw.py 2/src/hw.py
          ada/old/hw.py | hw.py: x & old/hw.py: x               | old/hw.py
          b.c           | a.c: int main() {} & b.c: int f() {}  | b.c
          other.py      | a.py: x & b.py: x                     | a.py b.py
          """)
  void mainWinsForAStudentWhoHasThatFile(String main, String files, String order) {
    assertThat(candidates(files, Optional.of(main))).isEqualTo(order);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          d.py   | ''                                        | a.py: x & b.js: x & c.c: int main() {}                   | a.py
          d.py   | ''                                        | b.js: x                                                  | ''
          D.java | class D { int i = Ring.f(); }             | a.java: class Ring {} & Main.java: class Main { void main() {} } & D.java: class D {} | a.java
          D.java | class D { int i = Ring.f(); }             | Ring.java: class Ring {} & Copy.java: class Ring { }     | Copy.java Ring.java
          D.java | class D { int i = Ring.f(); }             | a.java: class A {} & b.java: class B {}                  | a.java b.java
          d.c    | int f(int); int main() { if (f(1)) {} }   | a.c: int f(int n) {} & b.c: int main() { if (f(2)) {} }  | a.c
          d.c    | int f(int); int main() { f(1); }          | a.c: int f(int (*g)(void)) {} & b.c: int f(int n) {}     | a.c b.c
          d.cpp  | int main() { Ring().f(); }                | a.cpp: int Ring::f() const {} & b.cpp: int f(); int g() {} | a.cpp
          """)
  void withADriverEachFileThatDefinesWhatItCallsIsACandidate(
      String name, String code, String files, String order) {
    assertThat(candidates(files, Optional.empty(), SourceFile.of(name, code))).isEqualTo(order);
  }

  /** Each word is a student, and each letter the contents of one file. */
  @ParameterizedTest
  @CsvSource({
    "ta tb tc, t",
    "ta tb, ''",
    "ta tb tc d e, t",
    "ta tb tc d e f, ''",
    "ttt a b, ''",
    "tu tu tu, tu"
  })
  void aTemplateFileIsOneThatOverHalfAndAtLeastThreeHave(String students, String common) {
    List<List<String>> contents =
        Stream.of(students.split(" ", -1))
            .map(own -> own.chars().mapToObj(Character::toString).toList())
            .toList();
    assertThat(String.join("", new TreeSet<>(TemplateFiles.among(contents)))).isEqualTo(common);
  }

  @ParameterizedTest
  @CsvSource({
    ".hw.py, .hw.py",
    "src/.git/hooks/a.py, src/.git/",
    "__MACOSX/hw/a.py, __MACOSX/",
    "a/node_modules/b/index.js, a/node_modules/",
    "venv/, venv/",
    "lib/site-packages/a.py, lib/site-packages/",
    "cmake-build-debug/CMakeFiles/id.c, cmake-build-debug/CMakeFiles/",
    "env/bin/a.py, env/",
    "my/conda/a.py, my/conda/",
    "environment/a.py,",
    "venv,",
    "out/a.py,",
    "build/a.c,",
    "tests/test_a.py,",
    "setup.py,"
  })
  void onlyWhatIsNobodysOwnCodeIsSetAside(String path, String reason) {
    assertThat(
            SetAside.among(List.of(path, "env/pyvenv.cfg", "my/conda/conda-meta/history"))
                .get(path))
        .isEqualTo(reason);
  }
}
