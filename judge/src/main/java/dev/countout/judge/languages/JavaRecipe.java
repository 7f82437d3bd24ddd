package dev.countout.judge.languages;

import dev.countout.queries.io.BadInput;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Java. Each source that the entry file needs is put where {@code javac -sourcepath} looks for it,
 * so a file may have any name, and need not be in the folder of its package.
 */
final class JavaRecipe extends Recipe {
  /** The unshown options make javac start faster, and keep it from writing outside its folder. */
  private static final CommandLine JAVAC =
      CommandLine.TOOL
          .and("-encoding", "UTF-8", "-proc:none")
          .andUnshown("-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData");

  JavaRecipe() {
    super(
        new Facts(
            "Java",
            List.of(".java"),
            /* commands= */ "java",
            Jvm.ALLOWANCE,
            "class Main { public static void main(String[] a) { System.out.println(1); } }\n"),
        Jvm.CLUES);
  }

  @Override
  Toolchain locate(ToolFinder finder) {
    Path javac =
        Stream.of("bin/javac", "bin/javac.exe")
            .map(Jvm.HOME::resolve)
            .filter(Files::exists)
            .findFirst()
            .orElseThrow(
                () ->
                    new BadInput(
                        "this Java installation has no compiler; run Countout with a JDK"));
    return Toolchain.installedAt(javac, "javac").reading(Jvm.folders());
  }

  @Override
  boolean hasMain(SourceFile source) {
    return !JavaOutline.of(source).mainClasses().isEmpty();
  }

  @Override
  List<Plan> plans(BuildRequest request) {
    SourceFile entry = request.entry();
    JavaOutline outline = JavaOutline.of(entry);
    String root =
        entry.folder().replaceFirst("(?<=^|/)" + Pattern.quote(outline.packageFolder()) + "$", "");
    // A driver joins the entry file's package, or it could not name that file's classes.
    String prefix =
        request
                .driver()
                .filter(driver -> JavaOutline.of(driver).packagePrefix().isEmpty())
                .isPresent()
            ? outline.packagePrefix().replaceFirst("(.+)\\.$", "package $1; ")
            : "";
    SourceFile first = request.driver().orElse(entry);
    SourceFile start =
        new SourceFile(first.name(), prefix + first.text(), first.hasByteOrderMark());
    List<Step.Place> places =
        new ArrayList<>(List.of(place(start, root, /* isStart= */ true, prefix)));
    Imports.byNames(
            Stream.of(start, entry).distinct().toList(),
            request.others(Language.JAVA),
            JavaRecipe::typesOf)
        .stream()
        .skip(1)
        .forEach(source -> places.add(place(source, root, /* isStart= */ false, "")));

    Word classes = Word.built("a.classes");
    List<Word> jars = Jvm.jars(request);
    Word classPath = Word.pathList("", Stream.concat(Stream.of(classes), jars.stream()));
    CommandLine javac = JAVAC.and("-d").and(classes).and("-cp").and(classPath);
    if (places.size() > 1 || !jars.isEmpty()) {
      javac = javac.and("-sourcepath").and(Word.source(root));
    }
    javac = jars.isEmpty() ? javac : javac.and("-Xprefer:source");
    Optional<String> main = mainClassOf(start);
    // javac finds a class only in the file that is named after it, so a second try lists them all.
    // With a jar, that class might be found in the jar instead, so only that try is made.
    List<Plan> plans = new ArrayList<>();
    for (int listed : new TreeSet<>(List.of(jars.isEmpty() ? 1 : places.size(), places.size()))) {
      List<Step> steps = new ArrayList<>(places);
      Stream<Word> files = places.stream().limit(listed).map(place -> Word.source(place.name()));
      steps.add(new Step.Compile(javac.and(files), Step.Role.BUILD));
      if (main.isEmpty()) {
        steps.add(new Step.Fail("no class has a main method"));
      }
      plans.add(
          Plan.of(steps, Jvm.command(request).and("-cp").and(classPath).and(main.orElse(""))));
    }
    return plans;
  }

  private static List<String> typesOf(SourceFile source) {
    return JavaOutline.of(source).types();
  }

  /**
   * Of several classes with a main method, Main wins, and then the one that the file is named for.
   */
  private static Optional<String> mainClassOf(SourceFile source) {
    JavaOutline outline = JavaOutline.of(source);
    String namedAfterFile = outline.packagePrefix() + outline.publicType().orElse(source.stem());
    return outline.mainClasses().stream()
        .min(
            Comparator.comparing((String name) -> !name.matches("(.*\\.)?Main"))
                .thenComparing(name -> !name.equals(namedAfterFile))
                .thenComparing(name -> name));
  }

  /** Puts a source in the folder of its package, under the name of its type. */
  private static Step.Place place(SourceFile source, String root, boolean isStart, String prefix) {
    JavaOutline outline = JavaOutline.of(source);
    boolean keepsName =
        isStart || outline.types().isEmpty() || outline.types().contains(source.stem());
    String name =
        root
            + outline.packageFolder()
            + outline
                .publicType()
                .orElseGet(() -> keepsName ? source.stem() : outline.types().get(0))
            + ".java";
    // javac refuses a byte-order mark, and a byte that is not UTF-8 even in a comment.
    Step.Change change =
        source.hasByteOrderMark()
            ? Step.Change.DROP_INVALID_BYTES_AND_BYTE_ORDER_MARK
            : source.text().contains("\uFFFD") ? Step.Change.DROP_INVALID_BYTES : Step.Change.NONE;
    return new Step.Place(source.name(), name, change, prefix);
  }

  @Override
  boolean takesDriver() {
    return true;
  }

  @Override
  boolean mayNeed(String name) {
    return Jvm.isJar(name);
  }

  @Override
  boolean suitsDriver(SourceFile source, SourceFile driver) {
    return Imports.suppliesAName(source, driver, JavaRecipe::typesOf);
  }
}
