package dev.countout.problems;

import dev.countout.problems.form.Expression;
import dev.countout.problems.form.Form;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.InputFailure;
import dev.countout.queries.io.Visible;
import dev.countout.queries.text.Seconds;
import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Turns the keys of a problem file into a {@link Problem}. */
final class ProblemParser {
  private static final String ANSWER = "answer";

  private final ProblemFile file;

  ProblemParser(ProblemFile file) {
    this.file = file;
  }

  /** Returns the problem. A user's own file also has its sample and traps checked. */
  Problem parse(boolean inCatalogue) {
    try {
      Problem problem = parseKeys(inCatalogue);
      if (!inCatalogue) {
        new ExampleCheck(problem, file).run();
      }
      return problem;
    } catch (InputFailure failure) {
      throw file.locate(failure);
    }
  }

  private Problem parseKeys(boolean inCatalogue) {
    file.require("input", "n k");
    file.require("limits", "1 <= k <= n <= 1000");
    Set<Special> specials = Special.parse(file.read("special", ""));
    file.moveTo("limits");
    Set<String> nameFields =
        ConditionParser.nameFields(file.text("limits", "") + ";" + file.text("requires", ""));
    LayoutParser layout = new LayoutParser(file.read("input", ""), nameFields, specials);
    OutputTemplate output = parseOutput(namesInPlaceholders(layout, specials), specials);
    boolean extraText = parseYesOrNo(file.read("extra-text", "no"));
    Form form =
        new FormBuilder(file, layout, extraText)
            .build(output.answers().get(0).sizeField(layout.listLength()));
    file.moveTo("special");
    for (Special special : specials) {
      special.checkCompatible(form);
    }
    return new Problem(
        file.name(),
        inCatalogue,
        file.text(),
        form,
        output,
        Channels.parse(file),
        parseStatement(form, inCatalogue));
  }

  private static Map<String, Expression> namesInPlaceholders(
      LayoutParser layout, Set<Special> specials) {
    Map<String, Expression> names = new LinkedHashMap<>(layout.names());
    if (specials.contains(Special.DIVISORS) && !layout.singles().isEmpty()) {
      Expression size = new Expression.Variable(layout.singles().get(0));
      names.putIfAbsent("turn", new MostDivisors(size, /* wantsTurn= */ true));
      names.putIfAbsent("divisors", new MostDivisors(size, /* wantsTurn= */ false));
    }
    return names;
  }

  private OutputTemplate parseOutput(Map<String, Expression> names, Set<Special> specials) {
    Map<String, AnswerCommand> answers = new LinkedHashMap<>();
    for (String key : file.keys()) {
      if (key.equals(ANSWER) || key.startsWith(ProblemFile.NAMED_ANSWER)) {
        String command = file.read(key, "");
        answers.put(answerName(key, names), new AnswerCommand(command, names));
      }
    }
    if (answers.isEmpty()) {
      file.require(ANSWER, "josephus {n} {k}");
    }
    if (!answers.containsKey(ANSWER)) {
      file.require("output", "{" + String.join("} / {", answers.keySet()) + "}");
    }
    Map<String, ValueTemplate> each = parseEach(answers.keySet(), names);
    return new OutputTemplate(
        OutputTemplate.parseParts(file.read("output", "{answer}"), answers, each, names),
        OutputTemplate.parseQuoted(file.read("separator", "\" \"")),
        OutputTemplate.parseQuoted(file.read("between", "\"\"")),
        specials.contains(Special.TEAMS));
  }

  /** Returns the template for the values of each answer that has one, by the answer's name. */
  private Map<String, ValueTemplate> parseEach(Set<String> answers, Map<String, Expression> names) {
    Map<String, ValueTemplate> templates = new HashMap<>();
    for (String key : file.keys()) {
      if (key.equals("each") || key.startsWith(ProblemFile.NAMED_EACH)) {
        String text = file.read(key, "");
        String answer =
            key.equals("each") ? ANSWER : key.substring(ProblemFile.NAMED_EACH.length());
        if (!answers.contains(answer)) {
          throw new BadInput(
              "there is no such answer; expected "
                  + Visible.anyOf(
                      answers.stream()
                          .map(name -> name.equals(ANSWER) ? "each" : ProblemFile.NAMED_EACH + name)
                          .toList()));
        }
        templates.put(answer, ValueTemplate.parse(text, names));
      }
    }
    return templates;
  }

  private static String answerName(String key, Map<String, Expression> fields) {
    if (key.equals(ANSWER)) {
      return key;
    }
    String name = key.substring(ProblemFile.NAMED_ANSWER.length());
    if (!ExpressionParser.isName(name)) {
      throw new BadInput("the name of an answer must be letters and digits, as in answer.last");
    }
    if (fields.containsKey(name)
        || name.equals(ANSWER)
        || name.equals(OutputTemplate.CASE.name())) {
      throw new BadInput("{" + name + "} already means something else; choose another name");
    }
    return name;
  }

  private Statement parseStatement(Form form, boolean inCatalogue) {
    List<String> traps = new ArrayList<>();
    for (String trap : file.text("traps", "").split(";", -1)) {
      if (!trap.isBlank()) {
        traps.add(TextParts.example(trap.strip()));
      }
    }
    return new Statement(
        file.text("title", new File(file.name()).getName()),
        file.text("summary", ""),
        describeLayout(form),
        file.text("limits", ""),
        parseSamples(),
        traps,
        file.has("time")
            ? OptionalDouble.of(Seconds.parse(file.read("time", "")))
            : OptionalDouble.empty(),
        parseYesOrNo(file.read("extra-time", "yes")),
        parseYesOrNo(file.read("exact", "no")),
        inCatalogue ? file.words("also") : List.of());
  }

  private String describeLayout(Form form) {
    String oneCase = file.text("input", "");
    String count = form.cases().count().name();
    boolean isOneLine = form.lines().size() == 1 && form.list().isEmpty();
    String repeated = isOneLine ? "lines of " + oneCase : "cases of (" + oneCase + ")";
    return switch (form.cases().ending()) {
      case ONE_CASE -> oneCase;
      case COUNTED -> count + " / " + count + " " + repeated;
      case CLOSING_LINE -> repeated + " / " + form.closingLine();
      case END_OF_INPUT -> repeated + ", until the input ends";
    };
  }

  /** Returns the samples in the order of their numbers. The first may have no number. */
  private List<Statement.Sample> parseSamples() {
    SortedMap<Integer, String> suffixes = new TreeMap<>();
    for (String key : file.keys()) {
      if (key.startsWith("sample-")) {
        String suffix = key.contains(".") ? key.substring(key.indexOf('.')) : "";
        file.require("sample-input" + suffix, "7 3");
        file.require("sample-output" + suffix, "4");
        suffixes.put(suffix.isEmpty() ? 0 : Integer.parseInt(suffix.substring(1)), suffix);
      }
    }
    List<Statement.Sample> samples = new ArrayList<>();
    for (String suffix : suffixes.values()) {
      samples.add(
          new Statement.Sample(
              TextParts.example(file.text("sample-input" + suffix, "")),
              TextParts.example(file.text("sample-output" + suffix, "")),
              suffix));
    }
    return samples;
  }

  private static boolean parseYesOrNo(String value) {
    return switch (value.toLowerCase(Locale.ROOT)) {
      case "yes", "true" -> true;
      case "no", "false" -> false;
      default -> throw new BadInput("found " + Visible.quoted(value) + ", expected yes or no");
    };
  }
}
