package dev.countout.cli.catalogue;

import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Visible;
import dev.countout.cli.text.Slips;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The list of problems. A problem's class is loaded only when it is named. */
public final class Catalogue {
  private final String wanted;
  private final List<String> passed = new ArrayList<>();

  private Catalogue(String wanted) {
    this.wanted = wanted;
  }

  private Problem walk() {
    if (is("boj-1158")) return new Boj1158("Josephus", 2, 5000);
    if (is("boj-11866")) return new Boj1158("Josephus 0", 2, 1000);
    if (is("boj-1168")) return new Boj1158("Josephus 2", 0.15, 100_000);
    if (is("boj-11025")) return new Boj11025();
    if (is("boj-1179")) return new Boj1179();
    if (is("boj-1242")) return new Boj1242();
    if (is("boj-20301")) return new Boj20301();
    if (is("boj-2161")) return new Boj2161();
    if (is("boj-2164")) return new Boj2164();
    if (is("boj-12873")) return new Boj12873();
    if (is("boj-2346")) return new Boj2346();
    if (is("boj-21315")) return new Boj21315();
    if (is("cses-2162")) return new Cses2162();
    if (is("cses-2163")) return new Cses2163();
    if (is("cses-2164")) return new Cses2164();
    if (is("uva-151")) return new Uva151();
    if (is("uva-305")) return new Uva305();
    if (is("uva-440")) return new Uva440();
    if (is("uva-1394")) return new Uva1394();
    if (is("uva-1452")) return new Uva1452();
    if (is("uva-10015")) return new Uva10015();
    if (is("uva-10935")) return new Uva10935();
    if (is("uva-10940")) return new Uva10940();
    if (is("uva-11351")) return new Uva11351("Last Man Standing", 0, 100, 100_000, 1_000_000_000);
    if (is("beecrowd-1030")) return new Uva11351("Flavious Josephus Legend", 1, 30, 10_000, 1000);
    if (is("lightoj-1179")) return new Uva11351("Josephus Problem", 2, 200, 100_000, 2_147_483_647);
    if (is("spoj-danger")) return new SpojDanger();
    if (is("spoj-anarc08h")) return new SpojAnarc08h();
    if (is("spoj-ctrick")) return new SpojCtrick();
    if (is("cf-792b")) return new Cf792b();
    if (is("kattis-eenymeeny")) return new KattisEenymeeny();
    if (is("luogu-p1996")) return new LuoguP1996();
    if (is("timus-1521")) return new Timus1521();
    if (is("poj-2886")) return new Poj2886();
    return null;
  }

  private boolean is(String id) {
    passed.add(id);
    return id.equals(wanted);
  }

  public static List<String> ids() {
    Catalogue all = new Catalogue("");
    all.walk();
    return all.passed;
  }

  /**
   * Returns the problem of an id in any case and with any punctuation, or of its part after the
   * hyphen if only one id has that.
   */
  public static Entry find(String typed) {
    Problem exact = new Catalogue(typed).walk();
    return exact != null ? new Entry(typed, exact) : find(idOf(typed));
  }

  private static String idOf(String typed) {
    String plain = plain(typed);
    List<String> found = new ArrayList<>();
    for (String id : ids()) {
      String own = id.substring(id.indexOf('-') + 1);
      if (plain.equals(plain(id)) || plain.equals(own) || own.equals("p" + plain)) {
        found.add(id);
      }
    }
    if (found.size() > 1) {
      throw Failure.refusal(Visible.quoted(typed) + " could be " + Visible.anyOf(found));
    }
    if (found.isEmpty()) {
      String nearest = Visible.anyOf(Slips.nearest(typed, ids()));
      throw Failure.refusal(
          "there is no problem "
              + Visible.quoted(typed)
              + "; did you mean "
              + nearest
              + "? The command problems lists them");
    }
    return found.get(0);
  }

  private static String plain(String id) {
    return id.toLowerCase(Locale.ROOT)
        .replace("-", "")
        .replace("/", "")
        .replace("_", "")
        .replace(" ", "");
  }
}
