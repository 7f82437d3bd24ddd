package dev.countout.judge.sandbox;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.StringArray;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A shell script that runs in the sandbox, in a process group of its own.
 *
 * <p>Landlock and seccomp apply to one thread and to the processes that it starts. So a short-lived
 * thread confines itself and starts the shell, and the other threads of the JVM stay free.
 *
 * <p>Landlock lets a process signal and inspect any thread that shares its rules, and through such
 * a thread it would reach the whole JVM. The shell therefore waits for a line on its standard
 * input, which is sent only when the thread has ended. {@link ProcessBuilder} cannot be used here,
 * because it leaves a second confined thread behind to wait for the process.
 */
public final class ConfinedShell {
  private static final String SHELL = "/bin/sh";

  private static final int PR_SET_NO_NEW_PRIVS = 38;
  private static final int CAPABILITY_VERSION_3 = 0x20080522;
  private static final int CLOSE_RANGE_UNSHARE_AND_CLOEXEC = 2 | 4;
  private static final short SPAWN_SETPGROUP_AND_SETSIGMASK = 2 | 8;
  private static final int POLLIN = 1;
  private static final int SIGKILL = 9;
  private static final int EINTR = 4;
  private static final long THREAD_EXIT_POLL_NANOS = 20_000;

  /** More than the size of {@code posix_spawnattr_t} in any C library. */
  private static final int ATTRIBUTE_BYTES = 1024;

  /**
   * The longs in {@code struct rusage}. The first four are two times, in seconds and microseconds.
   */
  private static final int USAGE_LONGS = 18;

  /**
   * The id of the process group. It is the id of a process that ends at once and is reaped last.
   * The group must exist first, because the filter lets the shell join only a group that it knows.
   */
  private int group;

  private int pid;
  private int pidDescriptor = -1;
  private final int[] pipe = {-1, -1};
  private ExitStatus exit = new ExitStatus(0, false, 0);

  private ConfinedShell() {}

  /**
   * Returns why this computer cannot confine a process, or nothing if it can. Throws a {@link
   * LinkageError} if Java cannot call the system at all.
   */
  public static Optional<String> whyUnavailable() {
    if (!SystemCall.IS_X86 && !SystemCall.IS_ARM) {
      return Optional.of("it needs an x86-64 or AArch64 processor");
    }
    try {
      Landlock.requireSupport();
      return Optional.empty();
    } catch (IOException noLandlock) {
      return Optional.of(
          "it needs Linux 5.13 or later, with Landlock turned on ("
              + noLandlock.getMessage()
              + ")");
    }
  }

  /**
   * Starts a script. The first of {@code arguments} is the script's name. Its standard input is a
   * pipe that stays open and empty.
   */
  public static ConfinedShell start(
      String script, List<String> arguments, Map<String, String> environment, Access access)
      throws IOException {
    ConfinedShell shell = new ConfinedShell();
    try {
      shell.launch(
          Stream.concat(Stream.of(SHELL, "-c", "read -r go || exit\n" + script), arguments.stream())
              .toList(),
          environment,
          access.and(SystemFolders.all(), List.of(Path.of("/dev/null"))));
      return shell;
    } catch (IOException | RuntimeException e) {
      shell.finish();
      throw e;
    }
  }

  private void launch(List<String> command, Map<String, String> environment, Access access)
      throws IOException {
    group = new Spawn(List.of(SHELL, "-c", ""), Map.of(), 0).run();
    LibC.check("pipe", LibC.pipe2(pipe, LibC.O_CLOEXEC));
    Spawn spawn = new Spawn(command, environment, group);
    try (Landlock rules = new Landlock();
        CallFilter filter = new CallFilter(group, access.isCompiler())) {
      for (Path path : access.readable()) {
        rules.allowReading(path);
      }
      for (Path path : access.writable()) {
        rules.allowEverything(path);
      }
      pid =
          onThreadOfItsOwn(
              () -> {
                confineThisThread(rules, filter);
                return spawn.run();
              });
    }
    pidDescriptor =
        LibC.check("pidfd_open", LibC.syscall(SystemCall.PIDFD_OPEN.number(), pid, 0, 0));
    LibC.check("write", LibC.write(pipe[1], new byte[] {'\n'}, 1));
  }

  private void confineThisThread(Landlock rules, CallFilter filter) throws IOException {
    // The thread gets its own table of open files, so that the shell inherits none of the JVM's.
    LibC.check(
        "close_range",
        LibC.syscall(
            SystemCall.CLOSE_RANGE.number(),
            3,
            Integer.MAX_VALUE,
            CLOSE_RANGE_UNSHARE_AND_CLOEXEC));
    LibC.check("dup2", LibC.dup2(pipe[0], 0));
    LibC.check("prctl", LibC.prctl(PR_SET_NO_NEW_PRIVS, 1, Pointer.NULL, 0, 0));
    // With root's capabilities, a program could read the environment of other processes.
    LibC.check("capset", LibC.capset(new int[] {CAPABILITY_VERSION_3, 0}, new int[6]));
    rules.restrictThisThread();
    filter.restrictThisThread();
  }

  /** Runs a task on a new thread, and returns its result once the kernel has removed the thread. */
  private static int onThreadOfItsOwn(Callable<Integer> task) throws IOException {
    CompletableFuture<Long> threadId = new CompletableFuture<>();
    CompletableFuture<Integer> result = new CompletableFuture<>();
    new Thread(
            () -> {
              threadId.complete(LibC.syscall(SystemCall.GETTID.number(), 0, 0, 0));
              try {
                result.complete(task.call());
              } catch (Exception | Error e) {
                result.completeExceptionally(e);
              }
            })
        .start();
    try {
      int value = result.join();
      File thread = new File("/proc/self/task/" + threadId.join());
      while (thread.exists()) {
        LockSupport.parkNanos(THREAD_EXIT_POLL_NANOS);
      }
      return value;
    } catch (CompletionException e) {
      throw new IOException("the sandbox failed: " + e.getCause().getMessage(), e);
    }
  }

  /** A call of {@code posix_spawn}, which starts a process in a group, or in a new one for 0. */
  private record Spawn(StringArray arguments, StringArray environment, int group) {
    Spawn(List<String> command, Map<String, String> variables, int group) {
      this(
          new StringArray(command.toArray(String[]::new)),
          new StringArray(
              variables.entrySet().stream()
                  .map(each -> each.getKey() + "=" + each.getValue())
                  .toArray(String[]::new)),
          group);
    }

    int run() throws IOException {
      try (Memory attributes = new Memory(ATTRIBUTE_BYTES);
          arguments;
          environment) {
        LibC.posix_spawnattr_init(attributes);
        LibC.posix_spawnattr_setflags(attributes, SPAWN_SETPGROUP_AND_SETSIGMASK);
        LibC.posix_spawnattr_setpgroup(attributes, group);
        int[] process = new int[1];
        int error =
            LibC.posix_spawn(process, SHELL, Pointer.NULL, attributes, arguments, environment);
        if (error != 0) {
          throw new IOException(LibC.strerror(error));
        }
        return process[0];
      }
    }
  }

  public long pid() {
    return pid;
  }

  /** Returns the id of the group that holds the shell and every process that it starts. */
  public long group() {
    return group;
  }

  /** Waits up to {@code millis} for the shell to end, and returns whether it has. */
  public boolean waitFor(long millis) {
    return LibC.poll(new int[] {pidDescriptor, POLLIN}, 1, (int) millis) > 0;
  }

  /** Kills every process of the group. It may be called more than once. */
  public synchronized ExitStatus finish() {
    if (group == 0) {
      return exit;
    }
    LibC.kill(-group, SIGKILL);
    if (pid != 0) {
      exit = reap(pid);
    }
    reap(group);
    group = 0;
    IntStream.of(pidDescriptor, pipe[0], pipe[1]).forEach(LibC::close);
    return exit;
  }

  private static ExitStatus reap(int process) {
    int[] status = new int[1];
    long[] usage = new long[USAGE_LONGS];
    boolean interrupted = true;
    while (interrupted) {
      interrupted = LibC.wait4(process, status, 0, usage) < 0 && Native.getLastError() == EINTR;
    }
    int signal = status[0] & 0x7F;
    return new ExitStatus(
        signal == 0 ? status[0] >> 8 & 0xFF : 128 + signal,
        signal != 0,
        (double) (usage[0] + usage[2]) + (double) (usage[1] + usage[3]) / 1e6);
  }
}
