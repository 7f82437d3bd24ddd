package dev.countout.cli.explain;

import static java.util.stream.Collectors.joining;

import com.google.gson.Gson;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Resources;
import java.math.BigInteger;
import java.util.stream.Stream;

/** Puts a trace, the player, one stage and the style sheet into a single document. */
final class Page {
  private Page() {}

  static void requireFits(BigInteger count, String things) {
    if (count.compareTo(BigInteger.valueOf(Explanation.MAX_SHOWN)) > 0) {
      throw Failure.refusal(
          "--html shows at most " + Explanation.MAX_SHOWN + " " + things + ", not " + count);
    }
  }

  /** Returns the page that plays {@code game}, a record, on the stage of those scripts. */
  static String of(Record game, String... stageScripts) {
    String stage = Stream.of(stageScripts).map(Page::resource).collect(joining());
    // Gson escapes < and >, so no name can end the script element. It goes in last, so that no name
    // is taken for a placeholder.
    return resource("page.html")
        .replace("/*style*/", resource("page.css"))
        .replace("/*script*/", resource("dom.js") + stage + resource("player.js"))
        .replace("/*game*/", new Gson().toJson(game));
  }

  private static String resource(String name) {
    return Resources.text(Page.class, name);
  }
}
