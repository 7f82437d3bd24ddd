package dev.countout.bench.time;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.bench.cases.Game;
import java.io.ByteArrayInputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;

class BenchmarksTest {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void everyContenderAgreesOnEveryShape(boolean sweep) {
    Plan plan =
        new Plan(
            List.of(Game.values()), false, sweep, List.of(3L, 64L, 301L), List.of(), List.of());
    for (Cell cell : plan.cells()) {
      List<Long> checksums =
          Arrays.stream(Contender.values())
              .map(cell.benchmark().prepare(cell.size(), cell.shape(), 7))
              .flatMap(Optional::stream)
              .map(job -> job.checksum().getAsLong())
              .toList();
      assertThat(checksums).as(cell.name()).hasSizeGreaterThan(1).containsOnly(checksums.get(0));
    }
  }

  @Test
  void compareWatchesEveryKindOfQuestion() {
    assertThat(Plan.watched(List.of(Game.values()), false))
        .map(cell -> cell.benchmark().title())
        .contains("josephus", "balloons", "unshuffle", "survivor");
  }

  @Test
  void theChartIsWellFormedAndPutsSlowerHigher() throws Exception {
    Cell small = new Cell(new JosephusBenchmark(), 1000, "k=2");
    Cell large = new Cell(small.benchmark(), 100_000, "k=2");
    String svg =
        Chart.of(
            List.of(
                new Measurement(small, Contender.FAST, 1e3, 0),
                new Measurement(large, Contender.FAST, 1e7, 0)));
    Document parsed =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)));
    assertThat(parsed.getDocumentElement().getTextContent()).contains("josephus, k=2", "1e5");
    assertThat(svg).contains("points='0.0,180.0 172.0,0.0'");
  }
}
