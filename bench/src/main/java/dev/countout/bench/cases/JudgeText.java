package dev.countout.bench.cases;

import dev.countout.cli.output.AnswerWriter;
import dev.countout.cli.output.Format;
import dev.countout.cli.output.Labels;
import dev.countout.cli.output.Layout;
import dev.countout.cli.output.ListWriter;
import dev.countout.cli.shell.Sink;
import dev.countout.core.Order;
import java.util.stream.IntStream;

/** The judges' texts, written by the command line's own writers. */
final class JudgeText {
  private JudgeText() {}

  static void order(Order order, Layout layout, Sink out) {
    ListWriter seats = list(layout, out);
    order.forEach(seats);
    seats.close();
  }

  static ListWriter list(Layout layout, Sink out) {
    return new AnswerWriter(out, Format.JUDGE, layout, items -> {}).list("", Labels.NUMBERS);
  }

  /** Writes N, and then N values of either sign. */
  static void counted(int size, IntStream values, Sink out) {
    out.number(0, size);
    int[] separator = {'\n'};
    values.forEachOrdered(
        value -> {
          if (value == Integer.MIN_VALUE) {
            out.text((char) separator[0] + Integer.toString(value));
          } else {
            out.number(value < 0 ? '-' << Byte.SIZE | separator[0] : separator[0], Math.abs(value));
          }
          separator[0] = ' ';
        });
    out.text("\n");
  }
}
