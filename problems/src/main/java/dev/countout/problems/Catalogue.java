package dev.countout.problems;

import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Resources;
import dev.countout.queries.io.Visible;
import dev.countout.queries.text.Suggestions;
import java.io.File;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The problems that come with Countout. Each is a problem file in the resource folder. */
public final class Catalogue {
  private Catalogue() {}

  /** Returns the id of each problem, in the order of the index file. */
  public static List<String> ids() {
    return List.of(Resources.text(Catalogue.class, "catalogue/index.txt").split("\n"));
  }

  /** Returns every problem, in the order of the index file. */
  public static List<Problem> all() {
    return ids().stream().map(Catalogue::find).toList();
  }

  /** Returns whether this is the exact id of a problem, or one of a problem's other ids. */
  public static boolean isId(String id) {
    return ids().contains(id) || mainIds().containsKey(id);
  }

  /**
   * Returns the problem with an id. The id may be in any letter case and with any punctuation. The
   * part after the hyphen is enough, if only one problem has it.
   */
  public static Problem find(String typed) {
    return new ProblemParser(file(ids().contains(typed) ? typed : resolve(typed)))
        .parse(/* inCatalogue= */ true);
  }

  private static ProblemFile file(String id) {
    return new ProblemFile(
        id, Resources.text(Catalogue.class, "catalogue/" + id + Problems.SUFFIX));
  }

  /** Returns a map from every id, including those under {@code also}, to the id in the index. */
  private static Map<String, String> mainIds() {
    Map<String, String> mainIds = new LinkedHashMap<>();
    for (String id : ids()) {
      mainIds.put(id, id);
      for (String other : file(id).words("also")) {
        mainIds.put(other, id);
      }
    }
    return mainIds;
  }

  private static String resolve(String typed) {
    Map<String, String> mainIds = mainIds();
    String wanted = withoutPunctuation(typed);
    List<String> matches =
        mainIds.keySet().stream()
            .filter(
                id -> {
                  String number = id.substring(id.indexOf('-') + 1);
                  return wanted.equals(withoutPunctuation(id))
                      || wanted.equals(number)
                      || number.equals("p" + wanted);
                })
            .toList();
    if (matches.size() > 1) {
      throw new BadInput(Visible.quoted(typed) + " could be " + Visible.anyOf(matches));
    }
    if (matches.isEmpty()) {
      throw unknownId(typed, List.copyOf(mainIds.keySet()));
    }
    return mainIds.get(matches.get(0));
  }

  private static BadInput unknownId(String typed, List<String> ids) {
    String advice =
        new File(typed).isFile()
            ? "the name of a problem file must end in " + Problems.SUFFIX
            : new File(typed + Problems.SUFFIX).isFile()
                ? "for the file, write its whole name, " + typed + Problems.SUFFIX
                : "did you mean "
                    + Visible.anyOf(Suggestions.nearest(typed, ids))
                    + "? The problems command lists them all";
    return new BadInput("there is no problem " + Visible.quoted(typed) + "; " + advice);
  }

  private static String withoutPunctuation(String id) {
    return id.toLowerCase(Locale.ROOT).replaceAll("[-/_ ]", "");
  }
}
