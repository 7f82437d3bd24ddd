package dev.countout.judge.languages;

import dev.countout.judge.run.Platform;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** All that the judge knows about one language. A recipe only plans: it builds and runs nothing. */
public abstract class Recipe {
  /** A regular expression that matches nothing. */
  static final String NEVER = "(?!)";

  /** Matches a comment, a string or a character, in the languages that write them as C does. */
  private static final Pattern NOT_CODE =
      Pattern.compile(
          "(?s)//[^\\n]*+|/\\*.*?(?:\\*/|\\z)|\"\"\".*?(?:\"\"\"|\\z)|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:\\\\.[^']{0,8}|[^'\\\\])'");

  /**
   * What a language is.
   *
   * @param name its name in messages
   * @param extensions those of its sources, in lower case, the usual one first
   * @param commands a regular expression for the commands that run it, such as {@code python3}
   * @param allowance its extra time
   * @param trialProgram a tiny program that uses the standard library, to test the toolchain with
   */
  record Facts(
      String name,
      List<String> extensions,
      String commands,
      TimeAllowance allowance,
      String trialProgram) {}

  /**
   * Regular expressions that help a report to explain a failure.
   *
   * @param arguments finds a use of the program's arguments in a source
   * @param fileCall matches the start of a call that opens a file, up to its bracket
   * @param cause finds the cause of a failed build in one line of the compiler's messages
   * @param fullHeap finds the message of a full heap in a run's standard error
   */
  record Clues(String arguments, String fileCall, String cause, String fullHeap) {}

  final Facts facts;
  private final Clues clues;

  Recipe(Facts facts, Clues clues) {
    this.facts = facts;
    this.clues = clues;
  }

  /** Finds the compiler or interpreter. Throws an error if it is not installed. */
  abstract Toolchain locate(ToolFinder finder);

  /** Returns the ways to build and run a program. They are tried in turn until one works. */
  abstract List<Plan> plans(BuildRequest request);

  /** Returns the other files that a source names. {@code exists} tells which files there are. */
  List<String> imports(SourceFile source, Predicate<String> exists) {
    return List.of();
  }

  /** Returns whether a program can begin in a source. Any script is a program. */
  boolean hasMain(SourceFile source) {
    return true;
  }

  /** Returns whether {@link #plans} can build a project that has a driver. */
  boolean takesDriver() {
    return false;
  }

  /** Returns whether a source may hold the code that a driver calls. Any script may. */
  boolean suitsDriver(SourceFile source, SourceFile driver) {
    return true;
  }

  /** Returns the text of a source without its comments and strings. */
  String codeIn(String text) {
    return NOT_CODE.matcher(text).replaceAll(" ");
  }

  /** Returns whether a build may need a file that is no source, however large it is. */
  boolean mayNeed(String name) {
    return false;
  }

  /** Returns the names of the folders that this language's tools fill with other people's code. */
  public List<String> foreignFolders() {
    return List.of();
  }

  /** Returns the files and folders which show that the folder that has them is such a folder. */
  public List<String> foreignFolderMarkers() {
    return List.of();
  }

  /** Returns the further checks of a program, for a language that has sanitizers. */
  public Optional<CChecks> checks() {
    return Optional.empty();
  }

  /** Returns the messages of a failed build, given those of the earlier steps that could fail. */
  String messagesOf(String failedStep, String earlierFailures) {
    return failedStep;
  }

  /** Returns advice on a failed build, if its messages show a known problem. */
  public Optional<String> adviceOnBuild(String messages, Platform.Os os) {
    return Optional.empty();
  }

  /** Returns how to finish the sentence "It must be 0", about a program's exit code. */
  public String adviceOnExitCode() {
    return "";
  }

  public final boolean readsArguments(String text) {
    return Pattern.compile(clues.arguments).matcher(text).find();
  }

  /** Returns whether a source opens a file by a name that is not that of a standard stream. */
  public final boolean opensFile(String text) {
    String call = "\\b(?:" + clues.fileCall + ")\\s*[({]\\s*[\"'](?!(?:\\.?/)?dev/)";
    return Pattern.compile(call).matcher(text).find();
  }

  /** Returns the first line of a compiler's messages that names the cause of its failure. */
  public final String causeIn(String messages) {
    Matcher cause = Pattern.compile(clues.cause, Pattern.MULTILINE).matcher(messages);
    return cause.find() ? cause.group() : messages.lines().findFirst().orElse("");
  }

  public final boolean ranOutOfHeap(String errors) {
    return Pattern.compile(clues.fullHeap).matcher(errors).find();
  }
}
