package dev.countout.judge.sandbox;

/**
 * The system calls that the sandbox filters or makes, with their numbers on x86-64 and on AArch64.
 * The numbers are from the kernel's {@code unistd.h} files. -1 means that there is no such call.
 */
enum SystemCall {
  SOCKET(41, 198),
  SOCKETPAIR(53, 199),
  IO_URING_SETUP(425, 425),
  CHMOD(90, -1),
  FCHMOD(91, 52),
  FCHMODAT(268, 53),
  FCHMODAT2(452, 452),
  CHOWN(92, -1),
  FCHOWN(93, 55),
  LCHOWN(94, -1),
  FCHOWNAT(260, 54),
  UTIME(132, -1),
  UTIMES(235, -1),
  FUTIMESAT(261, -1),
  UTIMENSAT(280, 88),
  SETXATTR(188, 5),
  LSETXATTR(189, 6),
  FSETXATTR(190, 7),
  REMOVEXATTR(197, 14),
  LREMOVEXATTR(198, 15),
  FREMOVEXATTR(199, 16),
  KEYCTL(250, 219),
  ADD_KEY(248, 217),
  REQUEST_KEY(249, 218),
  SHMGET(29, 194),
  SHMAT(30, 196),
  SHMCTL(31, 195),
  SEMGET(64, 190),
  SEMOP(65, 193),
  SEMTIMEDOP(220, 192),
  SEMCTL(66, 191),
  MSGGET(68, 186),
  MSGSND(69, 189),
  MSGRCV(70, 188),
  MSGCTL(71, 187),
  MQ_OPEN(240, 180),
  MQ_UNLINK(241, 181),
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
  KILL(62, 129),
  GETTID(186, 178),
  PIDFD_OPEN(434, 434),
  CLOSE_RANGE(436, 436);

  static final boolean IS_X86 = System.getProperty("os.arch").equals("amd64");
  static final boolean IS_ARM = System.getProperty("os.arch").equals("aarch64");

  private final int x86;
  private final int arm;

  SystemCall(int x86, int arm) {
    this.x86 = x86;
    this.arm = arm;
  }

  int number() {
    return IS_X86 ? x86 : arm;
  }
}
