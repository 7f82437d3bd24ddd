package dev.countout.cli.output;

import dev.countout.cli.shell.Sink;
import dev.countout.core.Permutation;
import java.math.BigInteger;
import java.util.function.DoubleConsumer;

/** Writes one answer in one format: a list, a single value or cycles, and then its line end. */
public final class AnswerWriter {
  private final Sink sink;
  private final Format format;
  private final Layout judgeLayout;
  private final DoubleConsumer progress;
  private final boolean json;

  /**
   * Makes a writer for a judge that lays lists out so. It tells {@code progress} of items written.
   */
  public AnswerWriter(Sink sink, Format format, Layout judgeLayout, DoubleConsumer progress) {
    this.sink = sink;
    this.format = format;
    this.judgeLayout = judgeLayout;
    this.progress = progress;
    json = format == Format.JSON;
  }

  /** Begins a list under a JSON key. The answer ends when the list is closed. */
  public ListWriter list(String key, Labels labels) {
    Layout plain = format == Format.LINES ? Layout.LINES : Layout.SPACED;
    Layout layout = json ? Layout.JSON_ARRAY : format == Format.JUDGE ? judgeLayout : plain;
    return begin(key, layout, labels);
  }

  public void value(String key, Labels labels, BigInteger value) {
    ListWriter bare = begin(key, Layout.SPACED, labels);
    bare.add(value);
    bare.close();
  }

  /** Writes the cycles side by side, or in {@link Format#LINES} one to a line. */
  public void cycles(Permutation permutation, Labels labels) {
    String between = json ? "," : format == Format.LINES ? "\n" : "";
    ListWriter outer = begin("cycles", json ? Layout.JSON_ARRAY : Layout.SPACED, labels);
    permutation.forEachCycle(
        members -> {
          sink.text(members[0] == 1 ? "" : between);
          Layout layout = json ? Layout.JSON_ARRAY : Layout.CYCLE;
          ListWriter cycle = new ListWriter(sink, layout, json, labels, progress);
          for (int member : members) {
            cycle.accept(member);
          }
          cycle.close();
        });
    outer.close();
  }

  private ListWriter begin(String key, Layout layout, Labels labels) {
    String open = (json ? "{\"" + key + "\":" : "") + layout.open();
    String close = layout.close() + (json ? "}\n" : "\n");
    return new ListWriter(
        sink, new Layout(open, layout.separator(), close), json, labels, progress);
  }
}
