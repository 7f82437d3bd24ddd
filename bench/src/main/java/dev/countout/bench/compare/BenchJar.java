package dev.countout.bench.compare;

import dev.countout.bench.time.Jmh;
import dev.countout.judge.run.Program;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.SystemFailure;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import java.util.zip.ZipException;

/**
 * A {@code bench.jar} to be timed. Each request runs the jar's {@code sample} command in a new JVM.
 */
public final class BenchJar {
  /** A class that the bench.jar of every release has, in one package or another. */
  private static final String SAMPLER = "/SampleCommand.class";

  private final String jar;
  private final List<String> selection;

  /** Opens a jar. {@code selection} holds the arguments that choose among its benchmarks. */
  public BenchJar(String jar, List<String> selection) {
    this.jar = jar;
    this.selection = selection;
    if (!isBenchJar(jar)) {
      throw new BadInput(jar + " is not a Countout bench.jar; give the bench.jar of each build");
    }
  }

  private static boolean isBenchJar(String jar) {
    try (JarFile file = new JarFile(jar)) {
      return file.stream().anyMatch(entry -> entry.getName().endsWith(SAMPLER))
          && file.getManifest() != null
          && file.getManifest().getMainAttributes().getValue("Main-Class") != null;
    } catch (ZipException noJar) {
      return false;
    } catch (IOException e) {
      throw BadInput.cannotRead(jar, e);
    }
  }

  public Comparison.Build build() {
    return new Comparison.Build(
        runSample(List.of()).lines().toList(),
        name -> Double.parseDouble(runSample(List.of("--name", name)).strip()));
  }

  private String runSample(List<String> arguments) {

    // Turn off JVM logging, which would be mixed with the result on standard output.
    List<String> command = new ArrayList<>(List.of(Program.JAVA, "-Xlog:disable"));
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(option -> option.startsWith("-D"))
        .forEach(command::add);
    command.addAll(List.of(Jmh.optionsToAllowUnsafe()));
    command.addAll(List.of("-jar", jar, "sample"));
    command.addAll(selection);
    command.addAll(arguments);
    return Program.runTool(
        command,
        Double.POSITIVE_INFINITY,
        run -> {
          if (run.summary().exitCode() != 0) {
            throw new SystemFailure(jar + " failed: " + run.endOfErrors().strip());
          }
          return run.printed();
        });
  }
}
