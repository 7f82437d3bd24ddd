package dev.countout.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.countout.judge.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/**
 * Runs each {@code console} block of the manual against the packaged jars, and compares what it
 * prints on both streams with what the block shows.
 */
@DisabledOnOs(OS.WINDOWS)
@Execution(ExecutionMode.CONCURRENT)
class ManualIT {
  private static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
  private static final Pattern BLOCK = Pattern.compile("(?s)```console\n(.*?)```");
  private static final String PROMPT = "$ ";

  @TempDir Path folder;

  @TestFactory
  List<DynamicTest> theCommandsPrintWhatIsShown() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
      for (Path page : Stream.concat(Stream.of(ROOT.resolve("README.md")), docs).toList()) {
        String text = page.toString().endsWith(".md") ? Files.readString(page) : "";
        for (MatchResult block : BLOCK.matcher(text).results().toList()) {
          String name =
              page.getFileName() + ": " + block.group(1).lines().findFirst().orElseThrow();
          tests.add(dynamicTest(name, () -> check(block.group(1))));
        }
      }
    }
    assertThat(tests).isNotEmpty();
    return tests;
  }

  private void check(String block) throws IOException {
    for (String tool : List.of("python3", "g++")) {
      assumeTrue(!block.contains(tool) || !shell("command -v " + tool).isEmpty(), "no " + tool);
    }
    // Without a sandbox, judging a source prints a note or an error that the manual does not show.
    assumeTrue(!block.contains("countout judge") || Tools.hasSandbox(), "no sandbox");
    StringBuilder script = new StringBuilder("PATH=$PWD/bin:$PATH\n");
    for (String line : block.lines().filter(line -> line.startsWith(PROMPT)).toList()) {
      script.append("cat <<'END'\n" + line + "\nEND\n" + line.substring(PROMPT.length()) + "\n");
    }
    assertThat(withoutMeasurements(shell(script.toString()))).isEqualTo(withoutMeasurements(block));
  }

  /**
   * Masks the values that depend on the computer: measured times, memory use and the stack limit.
   */
  private static String withoutMeasurements(String text) {
    return text.replaceAll("\\d\\.\\d\\d s|ulimit -s \\d+", "#")
        .replaceAll(" Memory peaked at \\d+ MB.", "");
  }

  /** Runs a script in a fresh folder that looks like a built clone. */
  private String shell(String script) throws IOException {
    Path clone = Files.createTempDirectory(folder, "clone");
    for (String jar : List.of("cli/target/cli.jar", "bench/target/bench.jar", "bin/countout")) {
      Files.createDirectories(clone.resolve(jar).getParent());
      Files.copy(ROOT.resolve(jar), clone.resolve(jar), StandardCopyOption.COPY_ATTRIBUTES);
    }
    Path examples = Files.createSymbolicLink(clone.resolve("examples"), ROOT.resolve("examples"));
    ProcessBuilder shell = new ProcessBuilder("sh", "-c", script).directory(clone.toFile());
    shell.environment().put("JAVA_HOME", System.getProperty("java.home"));
    shell.environment().remove("JAVA_TOOL_OPTIONS");
    // This tells the launcher not to make a class-data archive for each of these copies.
    shell.environment().put("JAVA_OPTS", "-Xshare:auto -XX:TieredStopAtLevel=1");
    Process process = shell.redirectErrorStream(true).start();
    process.getOutputStream().close();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    Files.delete(examples); // Otherwise JUnit warns about a link out of the folder.
    return printed;
  }

  @Test
  void theReadmeShowsTheExampleThatIsBuilt() throws IOException {
    String example = Files.readString(ROOT.resolve("examples/library/src/main/java/Example.java"));
    assertThat(Files.readString(ROOT.resolve("README.md"))).contains(example);
  }
}
