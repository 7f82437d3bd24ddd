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
    List<Step.Place> places =
        Imports.byNames(
                entry, request.others(Language.JAVA), source -> JavaOutline.of(source).types())
            .stream()
            .map(source -> place(source, root, source.equals(entry)))
            .toList();
    Word classes = Word.built("a.classes");
    CommandLine javac = JAVAC.and("-d").and(classes).and("-cp").and(classes);
    if (places.size() > 1) {
      javac = javac.and("-sourcepath").and(Word.source(root));
    }
    String namedAfterFile = outline.packagePrefix() + outline.publicType().orElse(entry.stem());
    Optional<String> main =
        outline.mainClasses().stream()
            .min(
                Comparator.comparing((String name) -> !name.matches("(.*\\.)?Main"))
                    .thenComparing(name -> !name.equals(namedAfterFile))
                    .thenComparing(name -> name));
    // javac finds a class only in the file that is named after it, so a second try lists them all.
    List<Plan> plans = new ArrayList<>();
    for (int listed : new TreeSet<>(List.of(1, places.size()))) {
      List<Step> steps = new ArrayList<>(places);
      Stream<Word> files = places.stream().limit(listed).map(place -> Word.source(place.name()));
      steps.add(new Step.Compile(javac.and(files), Step.Role.BUILD));
      if (main.isEmpty()) {
        steps.add(new Step.Fail("no class has a main method"));
      }
      plans.add(Plan.of(steps, Jvm.command(request).and("-cp").and(classes).and(main.orElse(""))));
    }
    return plans;
  }

  /** Puts a source in the folder of its package, under the name of its type. */
  private static Step.Place place(SourceFile source, String root, boolean isEntry) {
    JavaOutline outline = JavaOutline.of(source);
    boolean keepsName = isEntry || outline.types().contains(source.stem());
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
    return new Step.Place(source.name(), name, change);
  }
}
