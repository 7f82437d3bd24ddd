package dev.countout.judge.sandbox;

import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import java.io.IOException;

/** The functions of Linux's C library that the sandbox calls. Each is described in its man page. */
final class LibC {
  static final int O_CLOEXEC = 0x80000;
  static final int O_PATH = 0x200000;

  static {
    // Without a value here, JNA runs ldconfig to find folders that it will not need.
    System.getProperties().putIfAbsent("jna.platform.library.path", "");
    Native.register(LibC.class, NativeLibrary.getProcess());
  }

  private LibC() {}

  /** Returns the result of a call. Throws an exception with the call's name if it failed. */
  static int check(String call, long result) throws IOException {
    if (result < 0) {
      throw new IOException(call + ": " + strerror(Native.getLastError()));
    }
    return (int) result;
  }

  static native String strerror(int error);

  static native long syscall(long number, long first, long second, long third);

  static native long syscall(long number, long[] first, long second, long third);

  static native long syscall(long number, long first, long second, long[] third, long fourth);

  static native int open(String path, int flags);

  static native int close(int descriptor);

  static native int dup2(int descriptor, int copy);

  static native int pipe2(int[] ends, int flags);

  static native long write(int descriptor, byte[] bytes, long count);

  static native int poll(int[] descriptorAndEvents, long count, int millis);

  static native int prctl(int option, long second, Pointer third, long fourth, long fifth);

  static native int capset(int[] header, int[] sets);

  static native int kill(int process, int signal);

  static native int wait4(int process, int[] status, int options, long[] usage);

  static native int posix_spawnattr_init(Pointer attributes);

  static native int posix_spawnattr_setflags(Pointer attributes, short flags);

  static native int posix_spawnattr_setpgroup(Pointer attributes, int group);

  static native int posix_spawn(
      int[] process,
      String path,
      Pointer actions,
      Pointer attributes,
      Pointer arguments,
      Pointer environment);
}
