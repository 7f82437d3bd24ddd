package dev.countout.judge.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * All that is needed to start one run of a program.
 *
 * @param command the program and its arguments
 * @param environment all its environment variables
 * @param workingFolder the folder that it starts in
 * @param input the file that is its standard input; without one, any read blocks
 * @param output the file for its standard output
 * @param errors the file for its standard error
 * @param stackKilobytes its stack limit, or 0 to leave the limit as it is
 * @param fileBytes the largest file that it may write, or 0 for no limit
 * @param processorSeconds the processor time after which the system kills it. The judge stops it
 *     sooner, so this matters only if the judge itself has been killed
 */
record Setup(
    List<String> command,
    Map<String, String> environment,
    Path workingFolder,
    Optional<Path> input,
    Path output,
    Path errors,
    long stackKilobytes,
    long fileBytes,
    long processorSeconds) {
  /** The shell counts a file's size in blocks of this many bytes. */
  private static final int BLOCK = 512;

  /** Returns the shell commands that set the limits. */
  String limitCommands() {
    return ("ulimit -t " + processorSeconds + " 2>/dev/null\n")
        + (stackKilobytes > 0 ? "ulimit -S -s " + stackKilobytes + " 2>/dev/null\n" : "")
        + (fileBytes > 0
            ? "ulimit -c 0; ulimit -f " + (fileBytes + BLOCK - 1) / BLOCK + " 2>/dev/null\n"
            : "");
  }
}
