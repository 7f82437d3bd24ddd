package dev.countout.judge.languages;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A command, as data. The methods return changed copies.
 *
 * @param words the program and its arguments
 */
public record CommandLine(List<Word> words) {
  static final CommandLine EMPTY = new CommandLine(List.of());
  static final CommandLine TOOL = EMPTY.and(new Word(Word.Kind.TOOL, ""));

  CommandLine and(Word... more) {
    return and(Stream.of(more));
  }

  CommandLine and(Stream<Word> more) {
    return new CommandLine(Stream.concat(words.stream(), more).toList());
  }

  CommandLine and(String... texts) {
    return and(Stream.of(texts).map(text -> new Word(Word.Kind.TEXT, text)));
  }

  CommandLine andUnshown(String... texts) {
    return and(Stream.of(texts).map(text -> new Word(Word.Kind.UNSHOWN, text)));
  }

  CommandLine without(Set<Word> unwanted) {
    return EMPTY.and(words.stream().filter(word -> !unwanted.contains(word)));
  }
}
