package dev.countout.cli.shell;

/**
 * The text of a command's {@code --help}, apart from its options.
 *
 * @param group the heading under which the list of commands shows this one
 * @param summary what the command does, in one short line
 * @param examples one example on each line, without the program's name
 * @param synopses one way to call the command on each line, without the program's name
 * @param details more explanation, or an empty string
 */
public record Help(Group group, String summary, String examples, String synopses, String details) {
  /** What a user wants to do. The list of commands is grouped by this. */
  public enum Group {
    ANSWER("Get an answer"),
    TEST("Test my program"),
    SET("Set a problem"),
    CHECK("Check Countout"),
    SETUP("Set up my shell"),
    /** Commands in this group are left out of the list. */
    HIDDEN("");

    public final String heading;

    Group(String heading) {
      this.heading = heading;
    }
  }
}
