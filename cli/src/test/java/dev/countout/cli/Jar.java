package dev.countout.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;

/**
 * Runs {@code sh} scripts for integration tests. In a script, the command {@code countout} runs the
 * packaged jar.
 */
final class Jar {
  static final Path FILE = Path.of("target", "cli.jar").toAbsolutePath();

  private Jar() {}

  /**
   * Starts a script in a folder. The script can use {@code $JAVA} and {@code $JAR}, and can set
   * {@code FLAGS} to pass options to the JVM.
   */
  static Process start(Path folder, String script) throws IOException {
    String function = "countout() { \"$JAVA\" $FLAGS -jar \"$JAR\" \"$@\"; }; ";
    ProcessBuilder shell =
        new ProcessBuilder("sh", "-c", function + script).directory(folder.toFile());
    shell
        .environment()
        .put("JAVA", Path.of(System.getProperty("java.home"), "bin", "java").toString());
    shell.environment().put("JAR", FILE.toString());
    shell.environment().remove("JAVA_TOOL_OPTIONS");
    Process process = shell.start();
    process.getOutputStream().close();
    return process;
  }

  static Outcome run(Path folder, String script) throws IOException {
    Process process = start(folder, script);
    CompletableFuture<String> err =
        CompletableFuture.supplyAsync(() -> text(process.getErrorStream()));
    String out = text(process.getInputStream());
    return new Outcome(process.onExit().join().exitValue(), out, err.join());
  }

  private static String text(InputStream stream) {
    try {
      return new String(stream.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
