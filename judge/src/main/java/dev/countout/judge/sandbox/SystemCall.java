package dev.countout.judge.sandbox;

import java.util.List;
import java.util.stream.Stream;

/**
 * The system calls that the sandbox filters or makes, with their numbers on x86-64 and on AArch64.
 * The numbers are from the kernel's {@code unistd.h} files. -1 means that there is no such call.
 */
enum SystemCall {
  SOCKET(41, 198),
  SOCKETPAIR(53, 199),
  IO_URING_SETUP(425, 425),
  CHMOD(90, -1, Group.FILE_ATTRIBUTES),
  FCHMOD(91, 52, Group.FILE_ATTRIBUTES),
  FCHMODAT(268, 53, Group.FILE_ATTRIBUTES),
  FCHMODAT2(452, 452, Group.FILE_ATTRIBUTES),
  CHOWN(92, -1, Group.FILE_ATTRIBUTES),
  FCHOWN(93, 55, Group.FILE_ATTRIBUTES),
  LCHOWN(94, -1, Group.FILE_ATTRIBUTES),
  FCHOWNAT(260, 54, Group.FILE_ATTRIBUTES),
  UTIME(132, -1, Group.FILE_ATTRIBUTES),
  UTIMES(235, -1, Group.FILE_ATTRIBUTES),
  FUTIMESAT(261, -1, Group.FILE_ATTRIBUTES),
  UTIMENSAT(280, 88, Group.FILE_ATTRIBUTES),
  SETXATTR(188, 5, Group.FILE_ATTRIBUTES),
  LSETXATTR(189, 6, Group.FILE_ATTRIBUTES),
  FSETXATTR(190, 7, Group.FILE_ATTRIBUTES),
  REMOVEXATTR(197, 14, Group.FILE_ATTRIBUTES),
  LREMOVEXATTR(198, 15, Group.FILE_ATTRIBUTES),
  FREMOVEXATTR(199, 16, Group.FILE_ATTRIBUTES),
  KEYCTL(250, 219, Group.KEYS_AND_IPC),
  ADD_KEY(248, 217, Group.KEYS_AND_IPC),
  REQUEST_KEY(249, 218, Group.KEYS_AND_IPC),
  SHMGET(29, 194, Group.KEYS_AND_IPC),
  SHMAT(30, 196, Group.KEYS_AND_IPC),
  SHMCTL(31, 195, Group.KEYS_AND_IPC),
  SEMGET(64, 190, Group.KEYS_AND_IPC),
  SEMOP(65, 193, Group.KEYS_AND_IPC),
  SEMTIMEDOP(220, 192, Group.KEYS_AND_IPC),
  SEMCTL(66, 191, Group.KEYS_AND_IPC),
  MSGGET(68, 186, Group.KEYS_AND_IPC),
  MSGSND(69, 189, Group.KEYS_AND_IPC),
  MSGRCV(70, 188, Group.KEYS_AND_IPC),
  MSGCTL(71, 187, Group.KEYS_AND_IPC),
  MQ_OPEN(240, 180, Group.KEYS_AND_IPC),
  MQ_UNLINK(241, 181, Group.KEYS_AND_IPC),
  TRUNCATE(76, 45),
  OPEN(2, -1),
  OPENAT(257, 56),
  OPENAT2(437, 437),
  FALLOCATE(285, 47),
  IOCTL(16, 29),
  SETSID(112, 157),
  SETPGID(109, 154),
  SETPRIORITY(141, 140),
  PRLIMIT64(302, 261),
  SCHED_SETPARAM(142, 118, Group.SCHEDULING),
  SCHED_SETSCHEDULER(144, 119, Group.SCHEDULING),
  SCHED_SETAFFINITY(203, 122, Group.SCHEDULING),
  SCHED_SETATTR(314, 274, Group.SCHEDULING),
  IOPRIO_SET(251, 30),
  KILL(62, 129, Group.SIGNALS_BY_ANY_ID),
  TKILL(200, 130, Group.SIGNALS_BY_ANY_ID),
  RT_SIGQUEUEINFO(129, 138, Group.SIGNALS_BY_ANY_ID),
  PIDFD_SEND_SIGNAL(424, 424, Group.SIGNALS_BY_ANY_ID),
  TGKILL(234, 131, Group.SIGNALS_BY_PROCESS_ID),
  RT_TGSIGQUEUEINFO(297, 240, Group.SIGNALS_BY_PROCESS_ID),
  FCNTL(72, 25),
  GETTID(186, 178),
  PIDFD_OPEN(434, 434),
  CLOSE_RANGE(436, 436);

  static final boolean IS_X86 = System.getProperty("os.arch").equals("amd64");
  static final boolean IS_ARM = System.getProperty("os.arch").equals("aarch64");

  /** A set of calls that the filter treats alike. */
  enum Group {
    FILE_ATTRIBUTES,
    KEYS_AND_IPC,
    /** The first argument is the process to change, or 0 for the caller. */
    SCHEDULING,
    /** These can reach a process through the id of any of its threads, or through a descriptor. */
    SIGNALS_BY_ANY_ID,
    /** These reach only the process whose own id is the first argument. */
    SIGNALS_BY_PROCESS_ID,
    NONE;

    List<SystemCall> calls() {
      return Stream.of(SystemCall.values()).filter(call -> call.group == this).toList();
    }
  }

  private final int x86;
  private final int arm;
  private final Group group;

  SystemCall(int x86, int arm) {
    this(x86, arm, Group.NONE);
  }

  SystemCall(int x86, int arm, Group group) {
    this.x86 = x86;
    this.arm = arm;
    this.group = group;
  }

  int number() {
    return IS_X86 ? x86 : arm;
  }
}
