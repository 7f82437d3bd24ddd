package dev.countout.queries.explain;

import static java.util.stream.Collectors.joining;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Resources;
import java.math.BigInteger;
import java.util.stream.Stream;

/** Puts a game, its scripts and the style sheet into a single HTML document. */
final class Page {
  private Page() {}

  /** Throws an error if there are too many seats or cards for a page. */
  static void requireFits(BigInteger count, String things) {
    if (count.compareTo(BigInteger.valueOf(Explanation.MAX_SHOWN)) > 0) {
      throw new BadInput(
          "--html shows at most " + Explanation.MAX_SHOWN + " " + things + ", not " + count);
    }
  }

  /**
   * Returns the page for a game. {@code stageScripts} are the files that draw that kind of game.
   */
  static String of(String problem, Record game, String... stageScripts) {
    Gson gson = new Gson();
    JsonObject data = gson.toJsonTree(game).getAsJsonObject();
    data.addProperty("problem", problem);
    String script =
        resources("dom.js", "view.js", "address.js")
            + resources(stageScripts)
            + resources("player.js");
    // Gson escapes < and >, so a name cannot end the script element. The game is inserted last, so
    // a name cannot be mistaken for a placeholder.
    return resources("page.html")
        .replace("/*style*/", resources("page.css"))
        .replace("/*script*/", script)
        .replace("/*game*/", gson.toJson(data));
  }

  private static String resources(String... names) {
    return Stream.of(names).map(name -> Resources.text(Page.class, name)).collect(joining("\n"));
  }
}
