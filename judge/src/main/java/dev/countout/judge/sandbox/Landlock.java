package dev.countout.judge.sandbox;

import java.io.IOException;
import java.nio.file.Path;

/**
 * A set of Landlock rules, which say what files a process may use. Landlock also keeps the process
 * from inspecting others and, from Linux 6.12, from signalling them. The numbers here are from the
 * kernel's {@code include/uapi/linux/landlock.h}.
 */
final class Landlock implements AutoCloseable {
  private static final long CREATE_RULESET = 444;
  private static final long ADD_RULE = 445;
  private static final long RESTRICT_SELF = 446;
  private static final long ASK_FOR_VERSION = 1;
  private static final long PATH_BENEATH = 1;

  private static final long EXECUTE = 1;
  private static final long WRITE_FILE = 1 << 1;
  private static final long READ_FILE = 1 << 2;
  private static final long READ_FOLDER = 1 << 3;
  private static final long TRUNCATE = 1 << 14;

  private static final long SCOPE_SIGNAL = 1 << 1;

  /** The rights that apply to a single file. The others apply only to folders. */
  private static final long FILE_RIGHTS = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE;

  /** The fields of a ruleset: its rights to files, its rights to the network, and its scopes. */
  private static final int FIELDS = 3;

  /** Every right that the running kernel knows. Each is denied unless a rule grants it. */
  private static final long[] KNOWN = knownRights();

  private final int ruleset;

  Landlock() throws IOException {
    ruleset = LibC.check("landlock_create_ruleset", create(KNOWN));
  }

  /** Throws an exception if this kernel has no Landlock, or has it turned off. */
  static void requireSupport() throws IOException {
    LibC.check("landlock_create_ruleset", LibC.syscall(CREATE_RULESET, 0, 0, ASK_FOR_VERSION));
  }

  static boolean coversTruncation() {
    return (KNOWN[0] & TRUNCATE) != 0;
  }

  static boolean coversSignals() {
    return (KNOWN[2] & SCOPE_SIGNAL) != 0;
  }

  private static long create(long[] rights) {
    return LibC.syscall(CREATE_RULESET, rights, (long) FIELDS * Long.BYTES, 0);
  }

  /**
   * Each version of Landlock adds the next bits, so this adds bits until the kernel refuses one.
   */
  private static long[] knownRights() {
    long[] known = new long[FIELDS];
    for (int field = 0; field < FIELDS; field++) {
      for (long accepted = 0; accepted >= 0; ) {
        known[field] = known[field] << 1 | 1;
        accepted = create(known);
        LibC.close((int) accepted);
      }
      known[field] >>= 1;
    }
    return known;
  }

  void allowReading(Path path) throws IOException {
    allow(path, EXECUTE | READ_FILE | READ_FOLDER);
  }

  void allowEverything(Path path) throws IOException {
    allow(path, KNOWN[0]);
  }

  /**
   * Grants rights to a file, or to all that is below a folder. A path that is missing is ignored.
   */
  private void allow(Path path, long rights) throws IOException {
    int file = LibC.open(path.toString(), LibC.O_PATH | LibC.O_CLOEXEC);
    if (file < 0) {
      return;
    }
    try {
      long[] rule = {path.toFile().isDirectory() ? rights : rights & FILE_RIGHTS, file};
      LibC.check("landlock_add_rule", LibC.syscall(ADD_RULE, ruleset, PATH_BENEATH, rule, 0));
    } finally {
      LibC.close(file);
    }
  }

  /** Applies the rules to the calling thread, and to every process that it starts. */
  void restrictThisThread() throws IOException {
    LibC.check("landlock_restrict_self", LibC.syscall(RESTRICT_SELF, ruleset, 0, 0));
  }

  @Override
  public void close() {
    LibC.close(ruleset);
  }
}
