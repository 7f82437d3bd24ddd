package dev.countout.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonParser;
import dev.countout.problems.Catalogue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the commands that describe Countout itself: {@code help} and {@code problems}. */
class HelpTest {
  @Test
  void helpIsACommandToo() {
    assertThat(Outcome.of("help").answer()).isEqualTo(Outcome.of("--help").answer());
    assertThat(Outcome.of("help table").answer()).isEqualTo(Outcome.of("table --help").answer());
    Outcome.of("help tabel").assertFailed(2, "no command \"tabel\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"crosscheck", "compare --help", "help time", "--impl fast time --quick"})
  void aBenchCommandGivesAnErrorThatPointsToBenchJar(String line) {
    Outcome.of(line).assertFailed(2, "java -jar bench.jar");
  }

  @Test
  void problemsAreListedAsJson() {
    JsonArray all =
        JsonParser.parseString(Outcome.of("--format json problems").answer())
            .getAsJsonObject()
            .getAsJsonArray("problems");
    assertThat(all).hasSize(34);
    assertThat(Outcome.of("problems boj-1158 --format json").answer())
        .isEqualTo(
            "{\"problems\":[{\"id\":\"boj-1158\",\"title\":\"%s\"}]}"
                .formatted(Catalogue.find("boj-1158").statement().title()));
    Outcome.of("problems boj-1158 --definition --format json").assertFailed(2, "--definition");
  }
}
