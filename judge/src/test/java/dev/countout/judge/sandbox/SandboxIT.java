package dev.countout.judge.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.Gson;
import dev.countout.judge.Judging;
import dev.countout.judge.Samples;
import dev.countout.judge.Tools;
import dev.countout.judge.run.Platform;
import dev.countout.queries.io.BadInput;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Tests what the sandbox denies, on files, processes and a listener that the test itself makes. */
@EnabledOnOs(OS.LINUX)
@Execution(ExecutionMode.CONCURRENT)
class SandboxIT {
  @TempDir Path folder;
  private Judging judging;
  private Path secret;

  @BeforeEach
  void requireSandbox() {
    assumeTrue(Tools.hasSandbox(), "no sandbox");
    Tools.require("python3");
    judging =
        new Judging(folder)
            .inputs("1 1")
            .timeLimit(60)
            .verdictOnly()
            .write("secret.txt", "PRIVATE marks");
    secret = folder.resolve("secret.txt");
  }

  /** Judges a program that tries each statement, and returns those that were not denied. */
  private List<String> allowed(List<String> statements) {
    String code =
        """
        import ctypes, fcntl, os, resource, signal, socket, struct, subprocess, sys, threading
        secret = %s
        queued = struct.pack("iii116x", 0, 0, -1)
        def call(*arguments):
            if ctypes.CDLL(None, use_errno=True).syscall(*arguments) < 0:
                raise OSError(ctypes.get_errno(), "failed")
        allowed = ""
        for statement in %s:
            try:
                exec(statement)
                allowed += "y"
            except PermissionError:
                allowed += "n"
        print(allowed)
        """
            .formatted(new Gson().toJson(secret.toString()), new Gson().toJson(statements));
    String report = judging.source("a.py", code);
    assertThat(report).startsWith("WA ");
    String answers = report.replaceFirst("(?s).*Actual:\\s+([yn]+).*", "$1");
    assertThat(answers).hasSize(statements.size());
    return IntStream.range(0, statements.size())
        .filter(i -> answers.charAt(i) == 'y')
        .mapToObj(statements::get)
        .toList();
  }

  @Test
  void otherFilesCannotBeReadOrChanged() throws IOException {
    Map<String, Object> before = Files.readAttributes(secret, "unix:mode,uid,lastModifiedTime");
    assertThat(
            allowed(
                List.of(
                    "open(secret).read()",
                    "os.listdir(os.path.dirname(secret))",
                    "os.listdir('../..')",
                    "open(secret, 'a')",
                    "open(secret + '2', 'w')",
                    "os.remove(secret)",
                    "os.truncate(secret, 0)",
                    "os.open(secret, os.O_RDONLY | os.O_TRUNC)",
                    "os.chmod(secret, 0o777)",
                    "os.chown(secret, os.getuid(), -1)",
                    "os.utime(secret, (1, 1))",
                    "os.setxattr(secret, 'user.a', b'1')",
                    "os.fchmod(0, 0o777)",
                    "open(__file__, 'a')",
                    "open('own', 'w'); os.mkdir('sub'); os.remove('own')",
                    "open('/dev/stdin').read()")))
        .containsExactly(
            "open('own', 'w'); os.mkdir('sub'); os.remove('own')", "open('/dev/stdin').read()");
    assertThat(secret).hasContent("PRIVATE marks");
    assertThat(Files.readAttributes(secret, "unix:mode,uid,lastModifiedTime")).isEqualTo(before);
  }

  @Test
  void socketsAndOtherProcessesAreOutOfReach() throws IOException {
    Process other = new ProcessBuilder("sleep", "120").start();
    try (ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
      List<String> statements =
          List.of(
              "socket.create_connection(('127.0.0.1', " + listener.getLocalPort() + "))",
              "socket.socket(socket.AF_UNIX)",
              "socket.socketpair(type=socket.SOCK_DGRAM)",
              "open('/proc/" + other.pid() + "/environ').read()",
              "resource.prlimit(" + other.pid() + ", resource.RLIMIT_CORE)",
              "subprocess.run(['true'], start_new_session=True)");
      assertThat(allowed(statements)).isEmpty();
      judging.withoutSandbox();
      assertThat(allowed(statements)).isEqualTo(statements);
    } finally {
      other.destroy();
    }
  }

  /** Signal 0 only checks the permission. The judge runs in this test's own JVM. */
  @Test
  void neitherTheJudgeNorAnOlderProcessCanBeSignalled() throws IOException {
    Process older = new ProcessBuilder("sleep", "120").start();
    try {
      List<String> statements = new ArrayList<>();
      for (long pid : new long[] {ProcessHandle.current().pid(), older.pid()}) {
        statements.add("os.kill(" + pid + ", 0)");
        statements.add("call(%d, %d, 0)".formatted(SystemCall.TKILL.number(), pid));
        statements.add("call(%d, %d, %d, 0)".formatted(SystemCall.TGKILL.number(), pid, pid));
        statements.add(
            "call(%d, %d, 0, queued)".formatted(SystemCall.RT_SIGQUEUEINFO.number(), pid));
        statements.add(
            "call(%d, %d, %d, 0, queued)"
                .formatted(SystemCall.RT_TGSIGQUEUEINFO.number(), pid, pid));
        statements.add("signal.pidfd_send_signal(os.pidfd_open(" + pid + "), 0)");
      }
      String anyThread =
          "any(not subprocess.call('kill -0 ' + t + ' 2>/dev/null', shell=True) for t in os.listdir('/proc/%d/task' % os.getppid())) or open(secret)";
      String itself = "signal.pthread_kill(threading.get_ident(), 0)";
      assertThat(allowed(Stream.concat(statements.stream(), Stream.of(anyThread, itself)).toList()))
          .containsExactly(itself);
      judging.withoutSandbox();
      assertThat(allowed(statements)).isEqualTo(statements);
    } finally {
      older.destroy();
    }
  }

  /** Where Landlock does not cover signals, the filter must refuse both of these. */
  @Test
  void aProgramMaySignalItsChildrenOnlyWhereLandlockProtectsTheOthers() {
    List<String> statements =
        List.of(
            "os.kill(subprocess.Popen(['sleep', '9']).pid, 9)",
            "fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, os.getpid())");
    assertThat(allowed(statements)).isEqualTo(Landlock.coversSignals() ? statements : List.of());
  }

  @Test
  void abortStillWorks() {
    assertThat(judging.source("a.py", "import os; input(); os.abort()"))
        .contains("killed by SIGABRT");
  }

  /** Each call sets what is set already. The other process has no rights that the program lacks. */
  @Test
  void onlyTheCallersOwnSchedulingCanBeChanged() {
    List<String> forms =
        List.of(
            "os.sched_setaffinity(%s, os.sched_getaffinity(0))",
            "os.sched_setscheduler(%s, os.SCHED_OTHER, os.sched_param(0))",
            "os.sched_setparam(%s, os.sched_param(0))",
            "call("
                + SystemCall.SCHED_SETATTR.number()
                + ", %s, struct.pack('IIQi28x', 48, 0, 0, os.getpriority(0, 0)), 0)",
            "call(" + SystemCall.IOPRIO_SET.number() + ", 1, %s, 0)");
    List<String> own = forms.stream().map(form -> form.formatted("0")).toList();
    List<String> others =
        forms.stream().map(form -> form.formatted("subprocess.Popen(['sleep', '9']).pid")).toList();
    String wholeGroup = "call(" + SystemCall.IOPRIO_SET.number() + ", 2, 0, 0)";
    assertThat(allowed(Stream.of(own, others, List.of(wholeGroup)).flatMap(List::stream).toList()))
        .isEqualTo(own);
    judging.withoutSandbox();
    assertThat(allowed(others)).isEqualTo(others);
  }

  @Test
  void aDenialIsSaidToBePerhapsTheSandboxs() {
    String code = "import multiprocessing; input(); multiprocessing.Lock()";
    assertThat(judging.source("a.py", code))
        .startsWith("RE ")
        .contains("the sandbox may be the cause");
    assertThat(judging.withoutSandbox().source("a.py", "input(); raise PermissionError"))
        .doesNotContain("sandbox");
  }

  @Test
  void aCompilerCannotReadAPrivateFile() {
    Tools.require("gcc");
    String code = "#include \"" + secret + "\"\n";
    assertThat(judging.source("a.c", code)).startsWith("CE ").doesNotContain("PRIVATE");
    assertThat(judging.withoutSandbox().source("a.c", code)).contains("PRIVATE");
  }

  @Test
  void aToolchainThatDoesNotWorkInTheSandboxIsAnErrorAndNotAVerdict() {
    judging.write("tools/gcc", "#!/bin/sh\ncat " + secret + " > /dev/null && echo not reached\n");
    assertThat(folder.resolve("tools/gcc").toFile().setExecutable(true)).isTrue();
    judging.on(
        new Platform(Platform.Os.LINUX, 8192, List.of(folder + "/tools"), /* sandboxed= */ true));
    assertThatThrownBy(() -> judging.source("a.c", Samples.C))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("gcc does not work in the sandbox");
  }
}
