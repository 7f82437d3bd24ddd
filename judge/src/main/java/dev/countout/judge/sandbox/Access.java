package dev.countout.judge.sandbox;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The files that a confined process may use. A folder stands for all that is below it.
 *
 * @param readable what it may read and run
 * @param writable what it may also write, create and delete
 * @param isCompiler whether it is a compiler, and not someone's program
 */
public record Access(List<Path> readable, List<Path> writable, boolean isCompiler) {
  /** Returns a copy that may also use these files. */
  public Access and(List<Path> moreReadable, List<Path> moreWritable) {
    return new Access(
        Stream.concat(readable.stream(), moreReadable.stream()).toList(),
        Stream.concat(writable.stream(), moreWritable.stream()).toList(),
        isCompiler);
  }
}
