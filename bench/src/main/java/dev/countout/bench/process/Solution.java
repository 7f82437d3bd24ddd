package dev.countout.bench.process;

import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.OutputFile;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Someone's solution, ready to run.
 *
 * @param name what reports call it
 * @param command what runs it
 * @param pace the time that judges allow its language
 * @param rebuild what the user types before {@code replay}, or nothing
 * @param replay what the user types to run it
 */
public record Solution(
    String name, List<String> command, Pace pace, List<String> rebuild, List<String> replay) {
  private static final double BUILD_SECONDS = 300;

  public static boolean isSource(String file) {
    return Language.of(file).isPresent();
  }

  public static Solution ofCommand(List<String> command) {
    return new Solution(
        String.join(" ", command), command, Pace.of(command.get(0)), List.of(), command);
  }

  /** Builds a source, with its product at {@code built}, or throws a {@link BuildFailure}. */
  public static Solution ofSource(String file, Path built) {
    Language language = Language.of(file).orElseThrow();
    String source = file.startsWith("-") ? "./" + file : file;
    List<String> command = language.run(source, built.toString());
    try {
      new FileInputStream(file).close();
      if (language == Language.JAVA) {
        command = JavaBuild.command(OutputFile.path(file), built);
      } else {
        build(language.build(source, built.toString()));
      }
    } catch (IOException e) {
      throw Failure.cannotRead(file, e);
    }
    List<String> rebuild = language.runsProduct() ? language.build(source, "./a.out") : List.of();
    return new Solution(file, command, language.pace, rebuild, language.run(source, "./a.out"));
  }

  private static void build(List<String> compiler) {
    Optional<String> complaint =
        Program.once(
            compiler,
            BUILD_SECONDS,
            run ->
                Optional.of(run.printed() + run.beginningOfErrors())
                    .filter(words -> run.exitCode() != 0));
    if (complaint.isPresent()) {
      throw new BuildFailure(complaint.get());
    }
  }
}
