package dev.countout.judge.run;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * Where one run of a program reads and writes.
 *
 * @param input the file that is its standard input; without one, any read blocks
 * @param files the files to copy into its working folder, by the names that they get there
 * @param outputFile the file in its working folder that counts as its output, if standard output
 *     does not
 */
public record Streams(Optional<Path> input, Map<String, Path> files, Optional<String> outputFile) {
  public static Streams of(Path input) {
    return new Streams(Optional.of(input), Map.of(), Optional.empty());
  }
}
