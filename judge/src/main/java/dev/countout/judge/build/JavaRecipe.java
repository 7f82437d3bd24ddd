package dev.countout.judge.build;

import dev.countout.queries.io.BadInput;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Java. Each source that the entry file needs is put where {@code javac -sourcepath} looks for it,
 * so a file may have any name, and need not be in the folder of its package.
 */
final class JavaRecipe implements Recipe {
  /** Options that make javac start faster, and keep it from writing outside its folder. */
  private static final List<String> COMPILER_OPTIONS =
      Stream.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData")
          .map(option -> Workshop.UNSHOWN + "-J" + option)
          .toList();

  @Override
  public Toolchain locate(Language language, ToolFinder finder) {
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
  public String trialProgram() {
    return "class Main { public static void main(String[] a) { System.out.println(1); } }\n";
  }

  @Override
  public boolean hasMain(SourceFile source) {
    return !JavaOutline.of(source).mainClasses().isEmpty();
  }

  @Override
  public List<String> build(Workshop shop) {
    SourceFile entry = shop.entry();
    JavaOutline outline = JavaOutline.of(entry);
    String root =
        ("/" + entry.folder()).endsWith("/" + outline.packageFolder())
            ? entry
                .folder()
                .substring(0, entry.folder().length() - outline.packageFolder().length())
            : entry.folder();
    List<String> files =
        Imports.byNames(entry, shop.others(Language.JAVA), source -> JavaOutline.of(source).types())
            .stream()
            .map(source -> place(shop, source, root, source.equals(entry)))
            .toList();

    String classes = Workshop.built("a.classes");
    List<String> javac =
        new ArrayList<>(
            Workshop.words(Workshop.TOOL + " -encoding UTF-8 -proc:none", COMPILER_OPTIONS));
    javac.addAll(List.of("-d", classes, "-cp", classes));
    if (files.size() > 1) {
      javac.addAll(List.of("-sourcepath", Workshop.source(root)));
    }
    // javac finds a class only in the file that is named after it, so the second try lists every
    // file.
    shop.tryInTurn(
        Stream.of(files.subList(0, 1), files)
            .distinct()
            .<Runnable>map(
                listed ->
                    () -> shop.compile(Stream.concat(javac.stream(), listed.stream()).toList()))
            .toList());

    String namedAfterFile = outline.packagePrefix() + outline.publicType().orElse(entry.stem());
    String main =
        outline.mainClasses().stream()
            .min(
                Comparator.comparing((String name) -> !name.matches("(.*\\.)?Main"))
                    .thenComparing(name -> !name.equals(namedAfterFile))
                    .thenComparing(name -> name))
            .orElseThrow(() -> new BuildFailure("no class has a main method", ""));
    return Jvm.command(shop, "-cp", classes, main);
  }

  /** Puts a source in the folder of its package, under the name of its type. */
  private static String place(Workshop shop, SourceFile source, String root, boolean isEntry) {
    JavaOutline outline = JavaOutline.of(source);
    boolean keepsName = isEntry || outline.types().contains(source.stem());
    String name =
        root
            + outline.packageFolder()
            + outline
                .publicType()
                .orElseGet(() -> keepsName ? source.stem() : outline.types().get(0))
            + ".java";
    shop.copy().placeAsCleanText(source.name(), name);
    return Workshop.source(name);
  }

  @Override
  public boolean ranOutOfHeap(String errors) {
    return Jvm.ranOutOfHeap(errors);
  }
}
