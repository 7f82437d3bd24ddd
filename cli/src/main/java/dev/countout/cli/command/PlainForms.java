package dev.countout.cli.command;

import dev.countout.cli.shell.Task;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * Parses a command line that is plainly right, without picocli, which takes longer to start than
 * the JVM. Anything else, and so every mistake, is left to {@link FullForms}.
 *
 * <p>The code that answers a judge-sized input avoids lambdas, streams and patterns, for the same
 * reason.
 */
public final class PlainForms {
  private PlainForms() {}

  public static Optional<Task> parse(List<String> arguments) {
    Options options = new Options();
    Command command = Command.named("", options);
    for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
      String word = rest.next();
      int equals = word.indexOf('=');
      Flag flag = command.flag(equals < 0 ? word : word.substring(0, equals));
      if (flag != null
          && (!flag.isGiven() || flag.isRepeatable())
          && (flag.label == null ? equals < 0 : equals > 0 || rest.hasNext())) {
        word = flag.label == null ? "" : equals > 0 ? word.substring(equals + 1) : rest.next();
        if (Flag.looksLikeOne(word)) {
          return Optional.empty();
        }
        flag.set(word);
      } else if (Flag.looksLikeOne(word)) {
        return Optional.empty();
      } else if (!(command instanceof BareCommand) || BareCommand.isFile(word)) {
        command.words.add(word);
      } else if (Command.NAMES.contains(word) && command.words.isEmpty()) {
        command = Command.named(word, options);
      } else {
        return Optional.empty();
      }
    }
    return Optional.of(command);
  }
}
