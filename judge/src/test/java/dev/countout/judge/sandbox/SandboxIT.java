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
import java.util.Arrays;
import java.util.List;
import java.util.Map;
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
        import os, resource, socket, subprocess, sys
        secret = %s
        for statement in %s:
            try:
                exec(statement)
                print("allowed:", statement, file=sys.stderr)
            except PermissionError:
                pass
        """
            .formatted(new Gson().toJson(secret.toString()), new Gson().toJson(statements));
    String report = judging.source("a.py", code);
    assertThat(report).startsWith("WA ");
    return statements.stream()
        .filter(statement -> report.contains("allowed: " + statement + "\n"))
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
  void noThreadOfTheJudgeCanBeSignalled() {
    int[] version =
        Stream.of(System.getProperty("os.version").split("\\D+", -1))
            .limit(2)
            .mapToInt(Integer::parseInt)
            .toArray();
    assumeTrue(Arrays.compare(version, new int[] {6, 12}) >= 0, "Landlock does not cover signals");
    String anyThread =
        "any(not subprocess.call('kill -0 ' + t + ' 2>/dev/null', shell=True) for t in os.listdir('/proc/%d/task' % os.getppid())) or open(secret)";
    String ownChild = "subprocess.Popen(['sleep', '9']).kill()";
    assertThat(allowed(List.of("os.kill(os.getppid(), 0)", anyThread, ownChild)))
        .containsExactly(ownChild);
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
