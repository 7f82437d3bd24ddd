package dev.countout.judge.run;

import dev.countout.judge.sandbox.ExitStatus;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * A program outside the sandbox. It is started through a {@link ShellWrapper}, if it has a stack
 * limit.
 *
 * <p>A process whose parent has exited no longer counts as a descendant. To find such processes,
 * they all inherit a unique environment variable, which can be read from {@code /proc}.
 */
final class FreeChild extends Child {
  private static final String MARK_VARIABLE = "COUNTOUT_JUDGE";

  /**
   * The maximum number of attempts to kill the tree. One attempt may not be enough, because a
   * process can fork while its descendants are being listed.
   */
  private static final int MAX_ROUNDS = 50;

  /** How long the root process is given to exit after its children have been killed. */
  private static final long EXIT_MILLIS = 200;

  /** The exit codes of a program that was killed by SIGHUP, SIGINT or SIGTERM. */
  private static final Set<Integer> INTERRUPTED = Set.of(129, 130, 143);

  /**
   * How long to wait for Countout's own shutdown after the program was interrupted. Ctrl-C signals
   * both processes, but the program may exit first.
   */
  private static final long SIGNAL_MILLIS = 250;

  private final String mark = UUID.randomUUID().toString();
  private final Setup setup;
  private final ShellWrapper wrapper;
  private Process root;
  private boolean killed;

  FreeChild(Setup setup) {
    this.setup = setup;
    wrapper = new ShellWrapper(setup.output().resolveSibling("log"));
  }

  private boolean isWrapped() {
    return setup.stackKilobytes() > 0;
  }

  @Override
  void launch() throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(isWrapped() ? wrapper.wrap(setup) : setup.command())
            .directory(setup.workingFolder().toFile())
            .redirectInput(
                setup.input().map(file -> Redirect.from(file.toFile())).orElse(Redirect.PIPE))
            .redirectOutput(setup.output().toFile())
            .redirectError(Redirect.appendTo(setup.errors().toFile()));
    builder.environment().keySet().retainAll(setup.environment().keySet());
    // A value that stays the same keeps its bytes, even if Java cannot decode them.
    setup
        .environment()
        .forEach(
            (name, value) -> {
              if (!value.equals(System.getenv(name))) {
                builder.environment().put(name, value);
              }
            });
    builder.environment().put(MARK_VARIABLE, mark);
    root = builder.start();
  }

  @Override
  boolean waitFor(long millis) throws InterruptedException {
    return root.waitFor(millis, TimeUnit.MILLISECONDS);
  }

  @Override
  List<Long> firstProcesses() {
    return List.of();
  }

  @Override
  List<Long> processes() {
    List<Long> all =
        Stream.concat(Stream.of(root.toHandle()), root.descendants())
            .map(ProcessHandle::pid)
            .toList();
    return isWrapped() && all.size() == 1 ? List.of() : all;
  }

  @Override
  ExitStatus finish() throws InterruptedException {
    double seconds = wrapper.processorSeconds();
    kill();
    int code = root.waitFor();
    checkNotShutDown(INTERRUPTED.contains(code) ? SIGNAL_MILLIS : 0);
    return new ExitStatus(code, wrapper.sawSignal(), seconds);
  }

  @Override
  synchronized void kill() {
    if (root == null || killed) {
      return;
    }
    killed = true;
    if (root.isAlive()) {
      killDescendantsFirst();
    }
    for (int round = 0; round < MAX_ROUNDS; round++) {
      Stream<ProcessHandle> family =
          root.isAlive()
              ? Stream.concat(Stream.of(root.toHandle()), root.descendants())
              : Stream.empty();
      List<ProcessHandle> found =
          Stream.concat(family, ProcessHandle.allProcesses().filter(this::isMarked)).toList();
      if (found.isEmpty()) {
        break;
      }
      found.forEach(ProcessHandle::destroyForcibly);
    }
  }

  /**
   * Kills the root's descendants, and gives the root time to reap them. If they were killed after
   * the root, they could remain as zombie processes.
   */
  private void killDescendantsFirst() {
    List<ProcessHandle> descendants = root.descendants().toList();
    // Parents come first in this list, so a script cannot go on to its next command.
    descendants.forEach(ProcessHandle::destroyForcibly);
    root.onExit()
        .completeOnTimeout(root, descendants.isEmpty() ? 0 : EXIT_MILLIS, TimeUnit.MILLISECONDS)
        .join();
  }

  private boolean isMarked(ProcessHandle process) {
    return ProcFiles.read(process.pid(), "environ").contains(mark);
  }
}
