package dev.countout.cli.form;

import java.util.ArrayList;
import java.util.List;

/** A form in words. */
public final class Description {
  private Description() {}

  /** Returns the layout, with a slash for each line end. */
  public static String layout(Form form) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < form.fields().size(); i++) {
      Field field = form.fields().get(i);
      text.append(i == 0 ? "" : form.gapAfter(i - 1) == '\n' ? " / " : " ").append(field.name());
      text.append(field.spelling() == Spelling.XYEZ ? " as xyez, which is xy and z zeros" : "");
    }
    String one = text + form.listing().map(list -> " / " + layout(list)).orElse("");
    String zeros = new Input(form, List.of()).text().strip();
    return switch (form.cases()) {
      case ONE -> one;
      case COUNTED -> form.count().name() + " / " + form.count().name() + " lines of " + one;
      case UNTIL_ZEROS -> "lines of " + one + " / " + zeros;
      case UNTIL_END -> one + "; and so on to the end";
    };
  }

  private static String layout(Listing list) {
    String item = list.item().name();
    String row = list.kind() == Listing.Kind.NONE ? item : "name " + item;
    return list.count().name() + (list.hasNames() ? " lines of " + row : " of " + item);
  }

  /** Returns the judge's caps. */
  public static String limits(Form form) {
    String n = form.size().name();
    List<String> limits = new ArrayList<>();
    if (form.cases() != Form.Cases.ONE && form.count().most() != Form.ANY) {
      limits.add(form.count().limits(n));
    }
    form.fields().forEach(field -> limits.add(field.limits(n)));
    form.listing().ifPresent(list -> limits.addAll(limits(list, n)));
    return String.join("; ", limits);
  }

  private static List<String> limits(Listing list, String n) {
    String names = "names of up to " + list.letters() + " letters";
    String numbers =
        switch (list.kind()) {
          case NONE -> names;
          case POSITIVE -> list.item().limits(n);
          case NOTES -> list.item().limits(n) + ", or the negative of that";
          case CARDS -> "a pair of Ks exists";
        };
    return list.hasNames() && !numbers.equals(names) ? List.of(names, numbers) : List.of(numbers);
  }
}
