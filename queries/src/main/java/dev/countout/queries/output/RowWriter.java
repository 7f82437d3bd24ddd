package dev.countout.queries.output;

import dev.countout.queries.io.Sink;
import java.util.List;

/**
 * Writes a table of numbers, one row on each line. In the {@code json} format it is an array of
 * rows.
 */
public final class RowWriter {
  private final Sink sink;
  private final boolean json;
  private final Layout layout;
  private boolean first = true;

  public RowWriter(Sink sink, Format format, List<String> heading) {
    this.sink = sink;
    json = format == Format.JSON;
    layout = json ? Layout.JSON_ARRAY : new Layout("", format.betweenCells, "\n");
    sink.text(
        json
            ? "{\"rows\":["
            : format.hasHeading ? String.join(format.betweenCells, heading) + "\n" : "");
  }

  /** Begins a row. The caller must close the returned writer. */
  public ListWriter row() {
    sink.text(json && !first ? "," : "");
    first = false;
    return new ListWriter(sink, layout, json, Labels.NUMBERS, null);
  }

  public void close() {
    sink.text(json ? "]}\n" : "");
  }
}
