package dev.countout.cli;

import dev.countout.cli.shell.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Parses the forms that scripts run thousands of times, without picocli, which takes longer to
 * start than the JVM. They are {@code [--impl NAME] [COMMAND] [OPERAND...]}, for the commands that
 * answer a judge. Anything else, and so every mistake, is left to {@link FullForms}.
 *
 * <p>The code that these forms reach avoids lambdas, streams and patterns, for the same reason.
 */
final class PlainForms {
  private PlainForms() {}

  static Optional<Task> parse(List<String> arguments) {
    Options options = new Options();
    List<String> words = new ArrayList<>(arguments);
    int flag = words.indexOf("--impl");
    if (flag >= 0 && flag + 1 < words.size()) {
      options.implementation = Implementation.named(words.remove(flag + 1)).orElse(null);
      words.remove(flag);
    }
    if (options.implementation == null) {
      return Optional.empty();
    }
    for (String word : words) {
      if (Question.looksLikeOption(word)) {
        return Optional.empty();
      }
    }
    // As an Object, so that the verifier need not load the commands that are not named.
    Object command =
        switch (words.isEmpty() ? "" : words.get(0)) {
          case "josephus" -> new JosephusCommand();
          case "balloons" -> new BalloonsCommand();
          case "unshuffle" -> new UnshuffleCommand();
          case "query" -> new QueryCommand();
          default -> null;
        };
    if (command != null) {
      words.remove(0);
    } else if (words.isEmpty() || (words.size() == 1 && BareCommand.isFile(words.get(0)))) {
      command = new BareCommand();
    } else {
      return Optional.empty();
    }
    Question question = (Question) command;
    question.operands = words;
    return Optional.of(new Invocation(question, options));
  }
}
