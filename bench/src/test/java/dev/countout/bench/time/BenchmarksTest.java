package dev.countout.bench.time;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.problems.Game;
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
    TimingPlan plan =
        new TimingPlan(
            List.of(Game.values()), false, sweep, List.of(3L, 64L, 301L), List.of(), List.of());
    for (BenchmarkCase benchmarkCase : plan.cases()) {
      List<Long> checksums =
          Arrays.stream(Contender.values())
              .map(
                  benchmarkCase.benchmark().prepare(benchmarkCase.size(), benchmarkCase.shape(), 7))
              .flatMap(Optional::stream)
              .map(workload -> workload.checksum().getAsLong())
              .toList();
      assertThat(checksums)
          .as(benchmarkCase.name())
          .hasSizeGreaterThan(1)
          .containsOnly(checksums.get(0));
    }
  }

  @Test
  void compareTimesEveryKindOfQuestion() {
    assertThat(TimingPlan.casesForCompare(List.of(Game.values()), false))
        .map(benchmarkCase -> benchmarkCase.benchmark().title())
        .contains("josephus", "balloons", "unshuffle", "survivor");
  }

  @Test
  void theChartIsWellFormedAndPutsSlowerHigher() throws Exception {
    BenchmarkCase small = new BenchmarkCase(new JosephusBenchmark(), 1000, "k=2");
    BenchmarkCase large = new BenchmarkCase(small.benchmark(), 100_000, "k=2");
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
