package dev.countout.bench.time;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import com.google.errorprone.annotations.FormatMethod;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * Draws an SVG chart of time per seat against N. Each shape gets one panel, and all panels use the
 * same logarithmic axes.
 */
final class Chart {
  private static final int COLUMNS = 4;
  private static final int PANEL_WIDTH = 250;
  private static final int PANEL_HEIGHT = 250;
  private static final int LEFT = 58;
  private static final int PLOT_WIDTH = 172;
  private static final int TOP = 30;
  private static final int PLOT_HEIGHT = 180;
  private static final int HEADER = 56;

  /**
   * The style of a contender's line. The colours are from the Okabe-Ito palette, which colour-blind
   * readers can tell apart.
   */
  private record LineStyle(String colour, String dashes) {
    static LineStyle of(Contender contender) {
      return switch (contender) {
        case FAST -> new LineStyle("#D55E00", "none");
        case NAIVE -> new LineStyle("#000000", "2 3");
        case TEXTBOOK -> new LineStyle("#0072B2", "8 3");
        case FENWICK -> new LineStyle("#009E73", "4 3");
        case TREELIST -> new LineStyle("#CC79A7", "8 3 2 3");
        case THREADS -> new LineStyle("#E69F00", "none");
        case LIST -> new LineStyle("#56B4E9", "1 3");
        default -> new LineStyle("#777777", Contender.fastVariants().indexOf(contender) + " 2");
      };
    }
  }

  /** A logarithmic axis that runs from 10^low to 10^high. */
  private record Axis(int low, int high) {
    static Axis over(List<Measurement> points, ToDoubleFunction<Measurement> value) {
      DoubleSummaryStatistics logs =
          points.stream().mapToDouble(value).map(Math::log10).summaryStatistics();
      int low = (int) Math.floor(logs.getMin());
      return new Axis(low, Math.max(low + 1, (int) Math.ceil(logs.getMax())));
    }

    double fraction(double value) {
      return (Math.log10(value) - low) / (high - low);
    }
  }

  private final StringBuilder svg = new StringBuilder();
  private final Axis sizes;
  private final Axis times;

  private Chart(List<Measurement> points) {
    sizes = Axis.over(points, point -> (double) point.benchmarkCase().size());
    times = Axis.over(points, Measurement::nanosPerSeat);
  }

  static String of(List<Measurement> measurements) {
    List<Measurement> points =
        measurements.stream()
            .filter(m -> m.benchmarkCase().size() != SurvivorBenchmark.SIZE)
            .toList();
    return new Chart(points)
        .draw(points.stream().collect(groupingBy(Chart::panelOf, LinkedHashMap::new, toList())));
  }

  private static String panelOf(Measurement point) {
    return point.benchmarkCase().benchmark().title() + ", " + point.benchmarkCase().shape();
  }

  private String draw(Map<String, List<Measurement>> panels) {
    int width = Math.max(3, Math.min(COLUMNS, panels.size())) * PANEL_WIDTH;
    int height = HEADER + (panels.size() + COLUMNS - 1) / COLUMNS * PANEL_HEIGHT;
    add("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d'", width, height);
    add("     font-family='sans-serif' font-size='12'>");
    add("<rect width='100%%' height='100%%' fill='white'/>");
    add(
        "<text x='12' y='22' font-size='15'>Nanoseconds per seat against N; lower is faster</text>");
    legend(
        panels.values().stream()
            .flatMap(List::stream)
            .map(Measurement::contender)
            .distinct()
            .sorted()
            .toList(),
        width);
    int index = 0;
    for (Map.Entry<String, List<Measurement>> panel : panels.entrySet()) {
      int x = index % COLUMNS * PANEL_WIDTH + LEFT;
      add("<g transform='translate(%d %d)'>", x, HEADER + index++ / COLUMNS * PANEL_HEIGHT + TOP);
      add("<text y='-10' font-weight='bold'>%s</text>", panel.getKey().replaceAll("[<>&]", ""));
      grid();
      for (Contender contender : Contender.values()) {
        series(contender, panel.getValue());
      }
      add("</g>");
    }
    add("</svg>");
    return svg.toString();
  }

  private void legend(List<Contender> contenders, int width) {
    int x = 12;
    for (Contender contender : contenders) {
      line(contender, x + ",42 " + (x + 36) + ",42");
      add("<text x='%d' y='46'>%s</text>", x + 42, contender);
      x += Math.min(120, width / contenders.size());
    }
  }

  private void grid() {
    for (int power = times.low(); power <= times.high(); power++) {
      double y = y(Math.pow(10, power));
      add("<path d='M0 %.1fh%d' stroke='#ddd'/>", y, PLOT_WIDTH);
      add("<text x='-6' y='%.1f' text-anchor='end'>%s</text>", y + 4, powerOfTen(power));
    }
    for (int power = sizes.low(); power <= sizes.high(); power++) {
      double x = x(Math.pow(10, power));
      add("<text x='%.1f' y='%d' text-anchor='middle'>1e%d</text>", x, PLOT_HEIGHT + 18, power);
    }
  }

  private static String powerOfTen(int power) {
    return power >= 0 ? "1" + "0".repeat(power) : "0." + "0".repeat(-power - 1) + "1";
  }

  private void series(Contender contender, List<Measurement> panel) {
    List<String> places =
        panel.stream()
            .filter(point -> point.contender() == contender)
            .sorted(Comparator.comparing(point -> point.benchmarkCase().size()))
            .map(
                p ->
                    String.format(
                        Locale.ROOT,
                        "%.1f,%.1f",
                        x((double) p.benchmarkCase().size()),
                        y(p.nanosPerSeat())))
            .toList();
    if (!places.isEmpty()) {
      line(contender, String.join(" ", places));
      String dots = places.stream().map(place -> "M" + place + "h0").collect(joining());
      String colour = LineStyle.of(contender).colour();
      add("<path d='%s' stroke='%s' stroke-width='6' stroke-linecap='round'/>", dots, colour);
    }
  }

  private void line(Contender contender, String points) {
    add(
        "<polyline points='%s' fill='none' stroke='%s' stroke-width='2' stroke-dasharray='%s'/>",
        points, LineStyle.of(contender).colour(), LineStyle.of(contender).dashes());
  }

  private double x(double size) {
    return PLOT_WIDTH * sizes.fraction(size);
  }

  private double y(double nanos) {
    return PLOT_HEIGHT * (1 - times.fraction(nanos));
  }

  @FormatMethod
  private void add(String format, Object... values) {
    svg.append(String.format(Locale.ROOT, format, values)).append('\n');
  }
}
