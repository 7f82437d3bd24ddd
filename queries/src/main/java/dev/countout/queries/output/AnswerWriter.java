package dev.countout.queries.output;

import dev.countout.core.Permutation;
import dev.countout.queries.io.Sink;
import java.math.BigInteger;
import java.util.function.DoubleConsumer;

/** Writes one answer in one format: a list, a single value or cycles. It writes no line end. */
public final class AnswerWriter {

  private final Sink sink;
  private final Format format;
  private final Layout listLayout;
  private final Labels labels;
  private final DoubleConsumer progress;
  private final boolean json;

  /**
   * Creates a writer.
   *
   * @param judgeLayout the layout of a list in the {@link Format#JUDGE} format
   * @param progress a callback that is told how many more items have been written, or null
   */
  public AnswerWriter(
      Sink sink, Format format, Layout judgeLayout, Labels labels, DoubleConsumer progress) {
    this.sink = sink;
    this.format = format;
    listLayout = format.listLayout(judgeLayout);
    this.labels = labels;
    this.progress = progress;
    json = format == Format.JSON;
  }

  /** Returns a writer that prints only the values, with a separator between them. */
  public static AnswerWriter joinedBy(String separator, Labels labels, Sink sink) {
    return new AnswerWriter(sink, Format.JUDGE, new Layout("", separator, ""), labels, null);
  }

  public Labels labels() {
    return labels;
  }

  /**
   * Begins a list of seats. {@code key} is the list's key in JSON. The answer ends when the list is
   * closed.
   */
  public ListWriter seats(String key) {
    return begin(key, listLayout, labels);
  }

  /**
   * Begins a list of numbers that are not seats, such as turns or cards. Names and {@code
   * --zero-based} do not apply to them.
   */
  public ListWriter numbers(String key) {
    return begin(key, listLayout, Labels.NUMBERS);
  }

  public void seat(BigInteger seat) {
    writeSingle(begin("seat", Layout.SPACED, labels), seat);
  }

  public void number(String key, BigInteger number) {
    writeSingle(begin(key, Layout.SPACED, Labels.NUMBERS), number);
  }

  private static void writeSingle(ListWriter list, BigInteger value) {
    list.add(value);
    list.close();
  }

  /**
   * Writes the cycles of a permutation on one line, or one on each line in {@link Format#LINES}.
   */
  public void cycles(Permutation permutation) {
    ListWriter outer = begin("cycles", json ? Layout.JSON_ARRAY : Layout.SPACED, labels);
    permutation.forEachCycle(
        members -> {
          sink.text(members[0] == 1 ? "" : format.betweenCycles);
          Layout layout = json ? Layout.JSON_ARRAY : Layout.CYCLE;
          ListWriter cycle = new ListWriter(sink, layout, json, labels, progress);
          for (int member : members) {
            cycle.accept(member);
          }
          cycle.close();
        });
    outer.close();
  }

  private ListWriter begin(String key, Layout layout, Labels items) {
    Layout whole =
        json
            ? new Layout(
                "{\"" + key + "\":" + layout.open(), layout.separator(), layout.close() + "}")
            : layout;
    return new ListWriter(sink, whole, json, items, progress);
  }
}
