package dev.countout.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import org.junit.jupiter.api.Test;

/** Tests the {@code --names} option. */
class NamesTest {
  private static final String CLASS = "\ufeff민준\r\n\r\n  Núñez, José \r\nAda\r\nAda\r\n007";

  @Test
  void namesReplaceSeatNumbersOnePerLine() {
    Outcome outcome = Outcome.of("josephus 2 --names -", CLASS.getBytes(UTF_16LE));
    assertThat(outcome.answer()).isEqualTo("Núñez, José\nAda\n민준\n007\nAda");
    assertThat(outcome.err()).isEqualTo("note: read 5 names, from \"민준\" to \"007\"\n");
    assertThat(Outcome.of("josephus 5 2 --names -", CLASS)).isEqualTo(outcome);
    assertThat(Outcome.of("josephus --steps 2 --names -", CLASS)).isEqualTo(outcome);
  }

  @Test
  void everyViewWorksWithNames() {
    assertThat(Outcome.of("balloons 5 3 2 1 -3 -1 --at 3 --names - --format json", CLASS).answer())
        .isEqualTo("{\"seat\":\"007\"}");
    assertThat(Outcome.of("josephus 2 --when 민준 --names -", CLASS).answer()).isEqualTo("3");
    assertThat(Outcome.of("josephus 2 --cycles --names -", "a\nb\nc").answer())
        .isEqualTo("(a b)\n(c)");
    assertThat(Outcome.of("josephus 2 --turns --names -", "a\nb\nc").answer()).isEqualTo("2\n1\n3");
  }

  @Test
  void controlCharactersStayTextAndNeverReachTheTerminal() {
    String name = "a\"\\\u001b[2J\u202e\u009b</script>";
    String json = Outcome.of("josephus 1 --survivor --names - --format json", name).answer();
    assertThat(JsonParser.parseString(json).getAsJsonObject().get("seat").getAsString())
        .isEqualTo(name);
    assertThat(json + Outcome.of("josephus 1 --names - --explain", name).answer())
        .doesNotContain("\u001b", "\u202e", "\u009b");
  }

  @Test
  void aNumberThatIsAlsoAnotherSeatsNameIsAmbiguous() {
    String line = "josephus 2 --names - --at 1 --first-out ";
    Outcome.of(line + "3", "3\n2\n1").assertFailed(2, "seat 3", "seat 1", "+3");
    assertThat(Outcome.of(line + "+3", "3\n2\n1").answer()).isEqualTo("1");
    assertThat(Outcome.of(line + "2", "3\n2\n1").answer()).isEqualTo("2");
  }

  @Test
  void rejectsInvalidNamesAndConflictingArguments() {
    Outcome.of("josephus 4 2 --names -", CLASS).assertFailed(2, "N is 4", "5 names");
    Outcome.of("josephus 2 --names - --start Ada", CLASS).assertFailed(2, "several seats");
    Outcome.of("josephus 2 --names - --zero-based", CLASS).assertFailed(2, "--zero-based");
    Outcome.of("josephus 2 --names -", "\n").assertFailed(2, "expected a name");
    Outcome.of("josephus 2 --names -", new byte[] {'a', '\n', 'J', 'o', 's', (byte) 0xE9})
        .assertFailed(2, "line 2");
  }
}
