package dev.countout.judge.submission;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.countout.queries.io.BadInput;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests who the students are. In the tables, a semicolon separates the entries of a class. */
class RosterTest {
  private static Roster roster(String entries) {
    return Roster.of(List.of(entries.split("; ", -1)), Optional.empty());
  }

  private static String students(Roster roster) {
    return roster.members().stream()
        .map(member -> member.name().student() + "=" + member.name().id())
        .collect(joining("; "));
  }

  /** Returns the file names of each attempt of the only student. */
  private static String attempts(Roster roster) {
    assertThat(roster.members()).hasSize(1);
    Roster.Member only = roster.members().get(0);
    return Stream.concat(
            only.packages().stream(),
            only.attempts().stream().map(files -> String.join(" + ", files.keySet())))
        .collect(joining("; "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          PLAIN       | ada.py; bo/; cy.zip; di.v2.c                                          | ada=ada; bo=bo; cy=cy; di.v2=di.v2
          PLAIN       | ada.py; ada.c; ada/                                                   | ada=ada
          PLAIN       | ada.king/; ada.py                                                     | ada=ada; ada.king=ada.king
          PLAIN       | hw3_1001_ring.py; 1001_2_ring.py                                      | 1001_2_ring=1001_2_ring; hw3_1001_ring=hw3_1001_ring
          MOODLE      | Ada King_4100_assignsubmission_file/                                  | Ada King=4100
          MOODLE      | Ada_1_assignsubmission_file_/; Ada_9_assignsubmission_file/           | Ada=1; Ada=9
          MOODLE      | Ada_1_assignsubmission_file_a.pdf; Ada_1_assignsubmission_onlinetext/ | Ada=1
          MOODLE      | Ada King_assignsubmission_file/; Ada_2_assignsubmission_file/         | Ada=2; Ada King=Ada King
          MOODLE      | Ada_1_assignsubmission_file/; late.py                                 | Ada=1; late=late
          MOODLE      | Ada_1_assignsubmission_file/; bo_2_3_a.py                             | Ada=1; bo_2_3_a=bo_2_3_a
          MOODLE      | team_1_7_assignsubmission_file_a.py                                   | team_1=7
          CANVAS      | ada_340_2084_Main.java; bo_LATE_341_2085_a-1.py; cy_342_text.html     | ada=340; bo=341; cy=342
          CANVAS      | ada_340_1_a.py; bo_341_2_a.py; Cy_1_assignsubmission_file/            | Cy_1_assignsubmission_file=Cy_1_assignsubmission_file; ada=340; bo=341
          CANVAS      | LATE_anon_Xy12z_7_a.py; anon_Ab3_8_a.py; anon_Ab3_9_b.py              | anon_Ab3=anon_Ab3; anon_Xy12z=anon_Xy12z
          CANVAS      | _340_1_a.py; _340_2_b.py; LATE_341_3_a.py                             | 340=340; 341=341
          CANVAS      | ada_340_1_a.py; anon_Ab3_8_a.py                                       | ada=340; anon_Ab3=anon_Ab3
          CANVAS      | ada_340_2084_1158_a.py                                                | ada=340
          CANVAS      | ada_340_1_1158_a.py; ada_340_2_1158_b.py; bo_341_3_1158_a.py          | ada=340; bo=341
          CANVAS      | kim_349_1_2_a.py; kim_350_3_2_a.py; bo_341_4_a.py                     | bo=341; kim=349; kim=350
          CANVAS      | ada_340_7_1_a.py; bo_341_7_1_a.py                                     | ada=340; bo=341
          CANVAS      | team_1_342_21_a.py; team_1_342_22_b.py; red_344_25_1_a.py             | red=344; team_1=342
          CANVAS      | team_1_342_21_a.py; team_2_343_23_a.py; team_3_344_text.html          | team_1=342; team_2=343; team_3=344
          CANVAS      | lab_2_1_342_21_a.py; lab_2_1_342_22_b.py; bo_341_4_a.py               | bo=341; lab_2_1=342
          CANVAS      | team_1_LATE_342_21_a.py; bo_341_4_a.py                                | bo=341; team_1=342
          CANVAS      | kim_349_text.html; kim_350_text.html; kim_351_5_6_a.py; bo_341_4_a.py | bo=341; kim=349; kim=350; kim=351
          BLACKBOARD  | HW 3_ak1_attempt_2026-03-01-10-00-00.txt                              | ak1=ak1
          BLACKBOARD  | HW_3_1001_attempt_2026-03-01-10-00-00_a.py; late.py                   | 1001=1001; late=late
          BLACKBOARD  | HW_a_k_attempt_2026-03-01-10-00-00_a.py; HW_b_k_attempt_2026-03-01-10-00-00_a.py | a_k=a_k; b_k=b_k
          BLACKBOARD  | HW_a_attempt_2026-03-01-10-00-00_a.py; HW_a_k_attempt_2026-03-01-10-00-00_a.py   | a=a; a_k=a_k
          BLACKBOARD  | HW_ak1_attempt_2026-03-01-10-00-00_a.py; ak1.py                       | ak1=ak1
          BLACKBOARD  | HW_3_4_ak_attempt_2026-03-01-10-00-00_a.py                            | ak=ak
          BRIGHTSPACE | 101-77 - Ada King - Mar 1, 2026 926 PM/; index.html                   | Ada King=101
          BRIGHTSPACE | 101-77 - Ada - Mar 1, 2026 926 PM - a - 2026.py; 102-77 - Ada - 1 March 2026 2126/ | Ada=101; Ada=102
          BRIGHTSPACE | 101-77 - Ada Lee - King - Mar 1, 2026 926 PM/                         | Ada Lee - King=101
          """)
  void theLayoutThatFitsTheMostEntriesNamesTheStudents(
      ClassLayout layout, String entries, String students) {
    assertThat(roster(entries).layout()).isEqualTo(layout);
    assertThat(students(roster(entries))).isEqualTo(students);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          hw3_2026_1001_ring.py; hw3_2026_1002_ring.py        | the student hw3.        | hw3_2026_1001_ring and hw3_2026_1002_ring
          lab_3_1001_ada.py; lab_3_1002_bo.py; anon_A_1_a.py  | the student lab.        | lab_3_1001_ada and lab_3_1002_bo
          s_1001_2026_a.py; s_1002_2026_a.py                  | the student s.          | s_1001_2026_a and s_1002_2026_a
          hw_3_2026_1001_a.py; hw_3_2026_1002_b.py            | the student hw_3.       | hw_3_2026_1001_a and
          hw3_2026_1_a.py; hw3_2026_2_a.py; lab_2026_3_a.py   | the student hw3.        | hw3_2026_1_a and hw3_2026_2_a
          """)
  void namesThatOnlyLookLikeCanvasNamesAreRefusedUnlessALayoutIsChosen(
      String entries, String asCanvas, String asPlain) {
    assertThatThrownBy(() -> roster(entries))
        .isInstanceOf(BadInput.class)
        .hasMessageContainingAll(asCanvas, asPlain, "--layout");
    List<String> names = List.of(entries.split("; ", -1));
    assertThat(Roster.of(names, Optional.of(ClassLayout.PLAIN)).members()).hasSameSizeAs(names);
    assertThat(Roster.of(names, Optional.of(ClassLayout.CANVAS)).members())
        .flatMap(Roster.Member::entries)
        .containsExactlyInAnyOrderElementsOf(names);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          PLAIN       | ada.py; ada.c; ada/; ada.zip                          | ada.zip; ada/; ada.c; ada.py
          CANVAS      | a_1_2_Main-1.java; a_1_3_Ring-7.java; a_1_4_hw.zip    | Main.java + Ring.java + hw.zip
          CANVAS      | a_1_2_ring-0b1c2d3e-1111-4222-8333-444455556666.py    | ring.py
          CANVAS      | a_1_2_part-1.py; a_1_3_part-2.py                      | part-1.py + part-2.py
          CANVAS      | a_1_2_hw.py; a_1_3_hw-1.py                            | hw-1.py + hw.py
          CANVAS      | a_1_2_hw.py; a_1_3_hw.py                              | a_1_3_hw.py + hw.py
          CANVAS      | t_1_342_21_a.py; t_1_342_22_b.py                      | a.py + b.py
          MOODLE      | A_1_assignsubmission_file_a-1.py; A_1_assignsubmission_file_b.py | a-1.py + b.py
          BLACKBOARD  | H_a_attempt_2026-03-01-10-00-00_a.py; H_a_attempt_2026-03-01-10-00-00_b.py; H_a_attempt_2026-03-02-10-00-00_a.py | a.py + b.py; a.py
          BRIGHTSPACE | 1-7 - A - Mar 1, 2026 926 PM - a.py; 1-7 - A - Mar 1, 2026 926 PM - b - Copy.py; 1-7 - A - Mar 2, 2026 900 PM - a.py | a.py + b - Copy.py; a.py
          """)
  void filesGetTheirOwnNamesAndAttemptsStayApart(
      ClassLayout layout, String entries, String attempts) {
    assertThat(attempts(Roster.of(List.of(entries.split("; ", -1)), Optional.of(layout))))
        .isEqualTo(attempts);
  }

  @Test
  void aFileWithAPlainNameAndNoCodeBelongsToNobody() {
    assertThat(roster("ada.pdf; bo_1_2_essay.pdf; cy.py; README").ignored())
        .containsExactly("README", "ada.pdf");
  }

  @ParameterizedTest
  @CsvSource({
    "ada.py,                                  ada.c,                                      true",
    "ada.py,                                  ada,                                        true",
    "ada.py,                                  adam.py,                                    false",
    "ada_340_7_a.py,                          ada_LATE_340_9_a-1.py,                      true",
    "ada_340_7_a.py,                          ada_341_7_a.py,                             false",
    "Ada_1_assignsubmission_file/,            Ada_1_assignsubmission_file,                true",
    "HW_ak_attempt_2026-03-01-10-00-00_a.py,  HW_ak_attempt_2026-02-01-10-00-00_b.py,     true",
    "HW_ak_attempt_2026-03-01-10-00-00_a.py,  HW_bo_attempt_2026-03-01-10-00-00_a.py,     false"
  })
  void aStudentOwnsTheFeedbackOnAnEarlierDownload(String entry, String folder, boolean owns) {
    EntryName name = roster(entry).members().get(0).name();
    assertThat(new Student(name.student(), name.id(), "", name.key()).owns(folder)).isEqualTo(owns);
  }

  /**
   * The few names and numbers collide often, and some entries are in another layout than the rest.
   */
  @Provide
  Arbitrary<Set<String>> listings() {
    List<String> forms =
        List.of(
            "%1$s_%2$d_assignsubmission_file/",
            "%1$s_%2$d_assignsubmission_file_%4$s",
            "%1$s_%2$d_%3$d_%4$s",
            "%1$s_LATE_%2$d_%3$d_%4$s",
            "HW_%1$s_attempt_2026-03-0%3$d-10-00-00_%4$s",
            "%2$d-77 - %1$s - Mar %3$d, 2026 926 PM - %4$s",
            "%2$d-77 - %1$s - Mar %3$d, 2026 926 PM/",
            "%1$s/",
            "%1$s%4$s");
    return Arbitraries.of(forms)
        .flatMap(
            usual ->
                Combinators.combine(
                        Arbitraries.frequencyOf(
                            Tuple.of(5, Arbitraries.just(usual)),
                            Tuple.of(1, Arbitraries.of(forms))),
                        Arbitraries.of("ada", "bo", "team_1", "team_2", "Ada King", "能登", ""),
                        Arbitraries.integers().between(1, 3),
                        Arbitraries.integers().between(1, 3),
                        Arbitraries.of(
                            "a.py",
                            "a-1.py",
                            "a-2.py",
                            "1_a.py",
                            "1_2_a.c",
                            "ada_1_2_a.py",
                            "a.zip"))
                    .as(
                        (form, name, id, number, file) ->
                            String.format(Locale.ROOT, form, name, id, number, file))
                    .set()
                    .ofMaxSize(25));
  }

  @Property(seed = "20261231", tries = 2000)
  void everySourceBelongsToExactlyOneStudent(
      @ForAll("listings") Set<String> entries, @ForAll Optional<ClassLayout> chosen) {
    Roster roster;
    try {
      roster = Roster.of(entries, chosen);
    } catch (BadInput ambiguous) {
      assertThat(chosen).isEmpty();
      assertThat(ambiguous).hasMessageContaining("--layout");
      return;
    }
    assertThat(roster.members())
        .flatMap(Roster.Member::entries)
        .containsExactlyInAnyOrderElementsOf(entries);
    assertThat(roster.members()).map(member -> member.name().key()).doesNotHaveDuplicates();
  }
}
