package dev.countout.cli.catalogue;

import java.util.ArrayList;
import java.util.List;

/** The list of problems. A problem's class is loaded only when it is named. */
public final class Catalogue {
  private final String wanted;
  private final List<String> passed = new ArrayList<>();

  private Catalogue(String wanted) {
    this.wanted = wanted;
  }

  private Problem walk() {
    if (is("boj-1158")) return new Boj1158();
    if (is("boj-2346")) return new Boj2346();
    if (is("boj-21315")) return new Boj21315();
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

  /** Returns the problem of one of the {@link #ids}. */
  public static Entry find(String id) {
    return new Entry(id, new Catalogue(id).walk());
  }
}
