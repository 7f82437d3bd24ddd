package dev.countout.cli.names;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.cli.Main;
import dev.countout.cli.Outcome;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests reading class lists as teachers save them, and numbers with labels. In the tables, a slash
 * is a line end and {@code >} is a tab. An underscore in an option is a space.
 */
class ClassListTest {
  @TempDir Path folder;

  private Outcome play(String file, byte[] content, String options) throws IOException {
    Path list = Files.write(folder.resolve(file), content);
    List<String> line = new ArrayList<>(List.of("josephus", "1", "--names", list.toString()));
    Outcome.words(options).forEach(word -> line.add(word.replace('_', ' ')));
    return Outcome.of(new Main(line.toArray(String[]::new)), InputStream.nullInputStream());
  }

  private Outcome play(String file, String text, String options) throws IOException {
    return play(file, text.replace("/", "\r\n").replace('>', '\t').getBytes(UTF_8), options);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.csv | \ufeffName/Ada/"Lee, Bo"//Cy       | ''                     | Ada/Lee, Bo/Cy
          a.CSV | NAME/Lee, Bo/Cy                   | ''                     | Lee, Bo/Cy
          a.csv | Name,Marks/Ada,3/Total,3          | ''                     | Ada
          a.csv | Name,N/Ada,3/Total,3/Average,3/,1 | ''                     | Ada
          a.csv | Name,N/Total,3/NAME,N/Ada,3       | ''                     | Ada
          a.csv | Pupil,Role/Ada,Pupil              | --column Pupil         | Ada
          a.csv | Ada/Bo                            | ''                     | Ada/Bo
          a.csv | ,Ada,/,,/,Bo,                     | ''                     | Ada/Bo
          a.csv | Mail;Full name/a;Lee, Bo/;/c;Cy   | ''                     | Lee, Bo/Cy
          a.csv | sep=;/Ada;/Bo;                    | ''                     | Ada/Bo
          a.csv | Class 5B,//No,이름/1,가람/2,        | ''                     | 가람
          a.tsv | No>Name/>Ada/2>Bo, Jr             | ''                     | Ada/Bo, Jr
          a.csv | Last,First name/King,Ada/,,/Lee,  | --column first_NAME --column=Last | Ada King/Lee
          a.txt | Pupil;Group/Ada;A                 | --column Pupil         | Ada
          a.txt | 2/Ada/Bo                          | ''                     | Ada/Bo
          a.txt | 2/1/3                             | ''                     | 2/1/3
          a.txt | Ada, "Lee, Bo", Cy                | ''                     | Ada/Lee, Bo/Cy
          a.txt | ["Ada", "Lee, Bo"]                | ''                     | Ada/Lee, Bo
          a.txt | [/"Ada",/"Bo"/]                   | ''                     | Ada/Bo
          a.txt | Ada/Jose\u0301                    | --when José            | 2
          a.csv | No,Name/1,Ada/2,Bo/Total,2/Average:,1.5 | ''               | Ada/Bo
          a.csv | Group,Name/Good,Ada/Average,Bo    | ''                     | Ada/Bo
          a.csv | Group,Name/Good,101/Average,102   | ''                     | 101/102
          a.csv | No,A,B/1,Ada,King/Total,,2        | --column A --column B  | Ada King
          a.csv | Student,ID/,/  Points Possible,/"King, Ada",1/"Student, Test",9 | '' | King, Ada
          a.csv | Student,ID/Ada,1/Points Possible,2/Bo,3 | ''               | Ada/Bo
          a.csv | Name,ID/Points Possible,1/Ada,3/Test Student,2 | ''        | Ada
          a.csv | Student,Name/17,Ada               | ''                     | Ada
          a.csv | Ada/Student/Bo                    | ''                     | Ada/Student/Bo
          a.csv | Last Name,First Name,Q/Date,,1-Dec/Points,,9/Class average,,5/Date,Kim,7 | --column First_Name --column Last_Name | Kim Date
          a.csv | Name,Q/Max,1/Count,2/Min,1/Mean,1/Median:,1 | ''           | Max/Min
          a.txt | [Ada King, Bob Lee]               | ''                     | Ada King/Bob Lee
          a.txt | ['Ada King', 'Bo']                | ''                     | Ada King/Bo
          a.txt | [A] Ada/Bo [B]                    | ''                     | [A] Ada/Bo [B]
          a.txt | sep=:/Name:Mark/Ada:1             | ''                     | Ada
          a.csv | 1,Ada/2,Bo/3,Cy                   | --column 2             | Ada/Bo/Cy
          a.csv | No,Name,Town/1,Ada,Ely            | --column 3             | Ely
          a.csv | 1,Ada,2/2,Bo,3                    | --column 2             | Ada/Bo
          a.csv | Ada,King/Bo,Lee                   | --column 1 --no-heading | Ada/Bo
          a.csv | Name/Ada                          | --no-heading           | Name/Ada
          a.csv | Surname,First Name/Date,/King,Ada | --column 2 --column 1  | Ada King
          a.csv | Student Name/Ada/Bo               | ''                     | Ada/Bo
          a.csv | No,PupilName,Username/1,Ada,a     | ''                     | Ada
          a.csv | Pupil,Parent name/Ada,Mrs King    | ''                     | Ada
          a.csv | No,Pupil/1,Ada/2,Bo               | --column 2             | Ada/Bo
          a.csv | Ada King/Sok Nom/Cy Ng            | ''                     | Ada King/Sok Nom/Cy Ng
          a.csv | Sok Nom/Cy Ng                     | --no-heading           | Sok Nom/Cy Ng
          a.csv | Student,Name that tune/Ada,9      | ''                     | Ada
          a.csv | Sorted by name,/No,Name:/1,Ada    | ''                     | Ada
          a.csv | Child,Parent name/Ada,Mrs King    | --column Child         | Ada
          a.csv | Kaname/Bo                         | ''                     | Kaname/Bo
          a.csv | No;Nombre del alumno/1;Ada        | ''                     | Ada
          a.csv | Класс,Имя/5,Ада                   | ''                     | Ада
          a.csv | First name,Name/Ada,Ada King      | ''                     | Ada King
          a.csv | Level,Name/Top,Ada/Average,*Bo    | ''                     | Ada/*Bo
          a.csv | No,Name/Size,2/1,Ada/2,Bo/Sum,3   | ''                     | Ada/Bo
          a.csv | LastName,FirstName/King,Ada/Student,Test | --column FirstName --column LastName | Ada King
          a.csv | ["Ada", "Lee, Bo"]                | ''                     | Ada/Lee, Bo
          a.tsv | [Ada King, Bo]                    | ''                     | Ada King/Bo
          a.csv | Smith, John//Lee, Bo              | ''                     | Smith, John/Lee, Bo
          a.csv | Name, Mark/Ada, 1                 | ''                     | Ada
          a.csv | Name/Ada/\u001a                   | ''                     | Ada
          """)
  void readsTheNames(String file, String text, String options, String names) throws IOException {
    assertThat(play(file, text, options).answer()).isEqualTo(names.replace('/', '\n'));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.csv | Last Name,First Name/King,Ada | ''             | "Last Name" (--column 1), "First Name" (--column 2)
          a.csv | Child,Parent name/Ada,Mrs King | ''            | --column HEADING
          a.csv | Sok Nom/Cy Ng                 | ''             | give --column HEADING, or --no-heading
          a.csv | 1,Sok Nom/2,Cy Ng             | --column 2     | --no-heading
          a.csv | Name,Name/King,Ada            | ''             | several matching columns
          a.csv | Name,Mr X/,/No,Name/1,Ada     | ''             | could be the heading, but so could line 1
          a.csv | Name,Mail/Lee, Bo,b           | ''             | line 2: the row "Lee", "Bo", "b" has more cells
          a.csv | Name,Mail/Ada,a               | --column Pupil | does not have the heading given with --column: "Pupil"
          a.csv | Name,Mail/"Ada,a/Bo,b         | ''             | quotation mark
          a.csv | Name/,                        | --column Mail  | does not have the heading
          a.csv | Name,Mail                     | ''             | expected a name
          a.csv | Smith, John/Lee,Bo            | ''             | several columns
          a.csv | Smith, John;5/Lee, Bo;6       | ''             | several columns
          a.csv | Student,Student Name/1,Ada    | ''             | several matching columns
          a.csv | First,Last/Ada,King           | --column 1     | --no-heading
          a.csv | Ada,King/Bo,Lee               | --no-heading   | --column 2
          a.csv | Ada,King                      | --no-heading --column Ada | needs a position
          a.csv | Name,,/Ada,1,2                | ''             | more cells than the heading
          a.csv | Name,/Smith, John             | ''             | more cells than the heading
          a.csv | Name/Ada,1                    | ''             | more cells than the heading
          a.csv | [5B]/Name,Mark/Ada,1          | ''             | begins with a bracket
          a.csv | 1,Ada/2,Bo                    | --column 3     | a column's position, a whole number from 1 to 2
          a.txt | [{"name": "Ada"}]             | ''             | JSON with objects
          a.txt | [/["Ada", "Bo"]/]             | ''             | JSON with objects
          a.txt | {"names": ["Ada"]}            | ''             | JSON with objects
          a.txt | {"name":"Ada"}/{"name":"Bo"}  | ''             | JSON with objects
          a.txt | Ada/Bo                        | --when Adda    | did you mean "Ada"?
          a.txt | Ada/Bo                        | --encoding x   | --encoding
          """)
  void rejectsAmbiguousOrMalformedLists(String file, String text, String options, String message)
      throws IOException {
    play(file, text, options).assertFailed(2, message);
  }

  @Test
  void excelsFirstLineNamesTheSeparator() throws IOException {
    assertThat(play("a.csv", "sep=|/Name|Mark/Ada|1/Lee, Bo|2", "").answer())
        .isEqualTo("Ada\nLee, Bo");
  }

  @Test
  void aNoteQuotesEachRowThatIsLeftOut() throws IOException {
    assertThat(play("a.csv", "Ada/Bo/Name/Cy/Total", "").err())
        .contains(
            "heading on line 3: \"Ada\"", "\"Bo\"", "line 5, which is not a person: \"Total\"");
    assertThat(play("a.csv", "Smith, John/Lee, Bo", "").err()).contains("each whole line");
  }

  @Test
  void aLongListMayBeOnOneLine() throws IOException {
    String list = "[" + "\"Ada King\", ".repeat(200_000) + "\"Bo\"]";
    assertThat(play("a.json", list, "--survivor").answer()).isEqualTo("Bo");
  }

  @Test
  void rowsFarBelowTheHeadingAreCheckedToo() throws IOException {
    String rows = "Ada,1/".repeat(5000);
    assertThat(play("a.csv", "Name,N/" + rows + "\"Lee, Bo\",2/Total,3", "--survivor").answer())
        .isEqualTo("Lee, Bo");
    play("a.csv", "Name,N/" + rows + "Lee,Bo,2", "").assertFailed(2, "line 5002", "more cells");
    play("a.csv", "Ada/".repeat(5000) + "Bo,\"", "").assertFailed(2, "quotation mark");
  }

  @Test
  void aHeadingThatIsTakenForANameGetsANote() throws IOException {
    assertThat(play("a.txt", "Name>Class/Ada>7A", "").err()).contains("--column");
    assertThat(play("a.txt", "Lee, Bo/Ada", "").err()).doesNotContain("--column");
  }

  @Test
  void anEncodingMustBeGivenAndIsNeverGuessed() throws IOException {
    byte[] korean = "가람\r\n나래".getBytes(Charset.forName("MS949"));
    play("a.txt", korean, "").assertFailed(2, "line 1", "--encoding");
    assertThat(play("a.txt", korean, "--encoding MS949").answer()).isEqualTo("가람\n나래");
    assertThat(play("a.txt", "\ufeff가람", "--encoding MS949").answer()).isEqualTo("가람");
    play("a.xlsx", new byte[] {'P', 'K', 3, 4, 20, 0}, "").assertFailed(2, "save it as CSV UTF-8");
  }

  @Test
  void findStepTakesNames() {
    assertThat(Outcome.of("find-step --names - --save Bo", "Ada\nBo\nCy").answer()).isEqualTo("3");
    assertThat(Outcome.of("find-step Bo Ada Cy --names -", "Ada\nBo\nCy").answer()).isEqualTo("2");
    Outcome.of("find-step Bo Ada --names -", "Ada\nBo\nCy").assertFailed(2, "2 entries", "3 names");
    Outcome.of("find-step Bo Bo --names -", "Ada\nBo").assertFailed(2, "entry 2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "n = 3 k = 2",
        "n=3, k=2\n",
        "K: 2\r\nN: 3",
        "{ \"n\": 3, \"k\": 2 }",
        "Example 1\nInput: n = 3, k = 2"
      })
  void labelsSayWhichNumberIsWhich(String text) {
    assertThat(Outcome.of("josephus", text).answer())
        .isEqualTo("<2, 1, 3>")
        .isEqualTo(Outcome.of("", text).answer());
  }

  @ParameterizedTest
  @ValueSource(strings = {"n = 3 m = 2", "n = 3 n = 2", "n = 3 k = 2 7"})
  void otherLabelsAreRejected(String text) {
    Outcome.of("josephus", text).assertFailed(2, "or the input \"3\"");
  }
}
