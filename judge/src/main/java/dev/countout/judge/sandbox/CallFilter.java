package dev.countout.judge.sandbox;

import static dev.countout.judge.sandbox.SystemCall.FALLOCATE;
import static dev.countout.judge.sandbox.SystemCall.FCHMODAT2;
import static dev.countout.judge.sandbox.SystemCall.IOCTL;
import static dev.countout.judge.sandbox.SystemCall.IO_URING_SETUP;
import static dev.countout.judge.sandbox.SystemCall.IS_X86;
import static dev.countout.judge.sandbox.SystemCall.KILL;
import static dev.countout.judge.sandbox.SystemCall.OPEN;
import static dev.countout.judge.sandbox.SystemCall.OPENAT;
import static dev.countout.judge.sandbox.SystemCall.OPENAT2;
import static dev.countout.judge.sandbox.SystemCall.PRLIMIT64;
import static dev.countout.judge.sandbox.SystemCall.SETPGID;
import static dev.countout.judge.sandbox.SystemCall.SETPRIORITY;
import static dev.countout.judge.sandbox.SystemCall.SETSID;
import static dev.countout.judge.sandbox.SystemCall.SOCKET;
import static dev.countout.judge.sandbox.SystemCall.SOCKETPAIR;
import static dev.countout.judge.sandbox.SystemCall.TRUNCATE;

import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * A seccomp filter, which denies the system calls that Landlock does not cover.
 *
 * <p>A filter is a program in classic BPF, which the kernel runs on each system call. This one
 * first checks the architecture, because the numbers of the calls depend on it. It then has one
 * block of instructions for each call that it handles, and allows every other call.
 */
final class CallFilter implements AutoCloseable {
  private static final int PR_SET_SECCOMP = 22;
  private static final int MODE_FILTER = 2;

  // The instructions, and the offsets of what they can load.
  private static final int LOAD = 0x20;
  private static final int AND = 0x54;
  private static final int IF_EQUAL = 0x15;
  private static final int IF_ABOVE = 0x25;
  private static final int RETURN = 0x06;
  private static final int NUMBER = 0;
  private static final int ARCHITECTURE = 4;
  private static final int ARGUMENTS = 16;

  private static final int X86_64 = 0xC000003E;
  private static final int AARCH64 = 0xC00000B7;

  // The results. All but ALLOW skip the call, and return an error number or 0.
  private static final int ALLOW = 0x7FFF0000;
  private static final int PRETEND_SUCCESS = 0x00050000;
  private static final int EPERM = PRETEND_SUCCESS | 1;
  private static final int EACCES = PRETEND_SUCCESS | 13;
  private static final int ENOTTY = PRETEND_SUCCESS | 25;
  private static final int ENOSYS = PRETEND_SUCCESS | 38;
  private static final int EOPNOTSUPP = PRETEND_SUCCESS | 95;

  private static final int ALL_BITS = -1;
  private static final int SOCKET_TYPE = 0xF;
  private static final int SOCK_STREAM = 1;
  private static final int SOCK_SEQPACKET = 5;
  private static final int F_SETOWN = 8;
  private static final int F_SETOWN_EX = 15;
  private static final int IOPRIO_WHO_PROCESS = 1;
  private static final int O_ACCMODE = 3;
  private static final int O_TRUNC = 0x200;

  /** TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIONCLEX and FIOCLEX. Others can set a file's flags. */
  private static final int[] HARMLESS_IOCTLS = {0x5401, 0x5413, 0x541B, 0x5421, 0x5450, 0x5451};

  private final List<Long> program = new ArrayList<>();
  private final Memory memory;

  /**
   * Makes the filter for the processes of one process group. A linker must be able to call {@code
   * chmod}, so for a compiler the calls that change a file's attributes do nothing and succeed.
   */
  CallFilter(int group, boolean isCompiler) {
    add(LOAD, 0, 0, ARCHITECTURE);
    add(IF_EQUAL, 1, 0, IS_X86 ? X86_64 : AARCH64);
    add(RETURN, 0, 0, ENOSYS);
    add(LOAD, 0, 0, NUMBER);
    // Later calls include new ways to set a file's attributes. Programs fall back to older calls.
    add(IF_ABOVE, 0, 1, FCHMODAT2.number());
    add(RETURN, 0, 0, ENOSYS);

    // io_uring can open sockets. A connected pair of stream sockets is only a pipe.
    always(EACCES, List.of(SOCKET, IO_URING_SETUP));
    byArgument(SOCKETPAIR, 1, SOCKET_TYPE, ALLOW, EACCES, SOCK_STREAM, SOCK_SEQPACKET);

    always(isCompiler ? PRETEND_SUCCESS : EPERM, SystemCall.Group.FILE_ATTRIBUTES.calls());
    byArgument(IOCTL, 1, ALL_BITS, ALLOW, ENOTTY, HARMLESS_IOCTLS);
    // This call can fill the disk without passing the limit on a file's size.
    always(EOPNOTSUPP, List.of(FALLOCATE));
    if (!Landlock.coversTruncation()) {
      always(EACCES, List.of(TRUNCATE));
      always(ENOSYS, List.of(OPENAT2));
      byArgument(OPEN, 1, O_TRUNC | O_ACCMODE, EACCES, ALLOW, O_TRUNC, O_TRUNC | O_ACCMODE);
      byArgument(OPENAT, 2, O_TRUNC | O_ACCMODE, EACCES, ALLOW, O_TRUNC, O_TRUNC | O_ACCMODE);
    }

    // The user's keys, shared memory and message queues are not files.
    always(EPERM, SystemCall.Group.KEYS_AND_IPC.calls());

    // No process may leave the group, so that one signal ends them all.
    always(EPERM, List.of(SETSID));
    byArgument(SETPGID, 1, ALL_BITS, ALLOW, EPERM, group);

    // No process may change the limits or priority of another, or signal all processes at once.
    byArgument(PRLIMIT64, 0, ALL_BITS, ALLOW, EPERM, 0);
    always(EPERM, List.of(SETPRIORITY));
    for (SystemCall call : SystemCall.Group.SCHEDULING.calls()) {
      byArgument(call, 0, ALL_BITS, ALLOW, EPERM, 0);
    }
    allowOwnDiskPriority();
    if (Landlock.coversSignals()) {
      byArgument(KILL, 0, ALL_BITS, EPERM, ALLOW, -1);
    } else {
      restrictSignals(group);
    }
    add(RETURN, 0, 0, ALLOW);

    // The kernel takes the program's length and address, which are stored here in front of it.
    memory = new Memory((2L + program.size()) * Long.BYTES);
    program.addAll(0, List.of((long) program.size(), Pointer.nativeValue(memory) + 2 * Long.BYTES));
    memory.write(0, program.stream().mapToLong(Long::longValue).toArray(), 0, program.size());
  }

  /** Allows {@code ioprio_set} only for one process, and only if that is the caller. */
  private void allowOwnDiskPriority() {
    add(IF_EQUAL, 0, 6, SystemCall.IOPRIO_SET.number());
    add(LOAD, 0, 0, ARGUMENTS);
    add(IF_EQUAL, 0, 3, IOPRIO_WHO_PROCESS);
    add(LOAD, 0, 0, ARGUMENTS + Long.BYTES);
    add(IF_EQUAL, 0, 1, 0);
    add(RETURN, 0, 0, ALLOW);
    add(RETURN, 0, 0, EPERM);
  }

  /**
   * Protects the judge and the user's other processes from signals, where Landlock cannot. Process
   * ids are given out in rising order, so a process with an id above the group's began after it.
   * Signals to those are allowed, because {@code abort}, Java and Go all signal their own threads.
   */
  private void restrictSignals(int group) {
    always(EPERM, SystemCall.Group.SIGNALS_BY_ANY_ID.calls());
    // The owner of a descriptor is signalled when the descriptor is ready.
    byArgument(SystemCall.FCNTL, 1, ALL_BITS, EPERM, ALLOW, F_SETOWN, F_SETOWN_EX);
    for (SystemCall call : SystemCall.Group.SIGNALS_BY_PROCESS_ID.calls()) {
      add(IF_EQUAL, 0, 5, call.number());
      add(LOAD, 0, 0, ARGUMENTS);
      add(IF_ABOVE, 0, 2, group);
      add(IF_EQUAL, 1, 0, (int) ProcessHandle.current().pid());
      add(RETURN, 0, 0, ALLOW);
      add(RETURN, 0, 0, EPERM);
    }
  }

  /** Adds one instruction. A condition skips the given number of instructions. */
  private void add(int code, int skipIfTrue, int skipIfFalse, int value) {
    program.add(code | (long) skipIfTrue << 16 | (long) skipIfFalse << 24 | (long) value << 32);
  }

  private void always(int result, Collection<SystemCall> calls) {
    for (SystemCall call : calls) {
      add(IF_EQUAL, 0, 1, call.number());
      add(RETURN, 0, 0, result);
    }
  }

  /**
   * Adds a rule that returns {@code ifListed} when the argument at {@code index}, masked, is in
   * {@code values}, and {@code otherwise} when it is not.
   */
  private void byArgument(
      SystemCall call, int index, int mask, int ifListed, int otherwise, int... values) {
    add(IF_EQUAL, 0, 3 + 2 * values.length, call.number());
    add(LOAD, 0, 0, ARGUMENTS + index * Long.BYTES);
    add(AND, 0, 0, mask);
    for (int value : values) {
      add(IF_EQUAL, 0, 1, value);
      add(RETURN, 0, 0, ifListed);
    }
    add(RETURN, 0, 0, otherwise);
  }

  /** Applies the filter to the calling thread, and to every process that it starts. */
  void restrictThisThread() throws IOException {
    LibC.check("seccomp", LibC.prctl(PR_SET_SECCOMP, MODE_FILTER, memory, 0, 0));
  }

  @Override
  public void close() {
    memory.close();
  }
}
