package dev.countout.judge.languages;

import dev.countout.judge.run.Platform;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Python. The entry file is checked for syntax errors, and run by the real interpreter. */
final class PythonRecipe extends Recipe {
  /** Prints the interpreter, its installation, the user's own packages, and the module folders. */
  private static final String QUESTION =
      "import sys,site;print('\\n'.join([sys.executable,getattr(sys,'base_prefix',sys.prefix),site.getuserbase()]+sys.path))";

  private static final String SYNTAX_CHECK =
      "n=__import__('sys').argv[1];compile(open(n,'rb').read(),n,'exec')";

  /** Matches an import. Group 1 is the module after "from", and group 2 or 3 the imported names. */
  private static final Pattern IMPORT =
      Pattern.compile(
          "(?mU)(?:^|[;:])[ \\t]*+(?:from[ \\t]++([\\w.]++)[ \\t]*+)?import\\b[ \\t]*+(?:\\(([^()]*+)\\)|([^\\n;#]*+))");

  private static final Pattern NAME = Pattern.compile("(?U)(?:^|,)\\s*+([\\w.]++)");

  /**
   * A file that an import refers to.
   *
   * @param file the file
   * @param root the folder in which Python must look for it, or null for a relative import
   */
  private record Module(String file, String root) {}

  PythonRecipe() {
    super(
        new Facts(
            "Python",
            List.of(".py"),
            /* commands= */ "(python|pypy)[\\d.]*|py|.*\\.py",
            new TimeAllowance(3, 2),
            "import collections, math, random\nprint(1)\n"),
        new Clues("\\bargv\\b|\\bargparse\\b", "open|Path", /* cause= */ "^\\w*Error\\b.*", NEVER));
  }

  @Override
  public List<String> foreignFolders() {
    return List.of("venv", "site-packages");
  }

  @Override
  public List<String> foreignFolderMarkers() {
    return List.of("pyvenv.cfg", "conda-meta/");
  }

  @Override
  Toolchain locate(ToolFinder finder) {
    // On Windows, python3.exe often only opens the Microsoft Store.
    Path found =
        finder.platform().os() == Platform.Os.WINDOWS
            ? finder.find("py", "python", "python3")
            : finder.find("python3", "python");
    String name = found.getFileName().toString();
    List<String> lines = finder.ask(found, "-E", "-c", QUESTION);
    if (lines.size() < 3 || !new File(lines.get(0)).isFile()) {
      return Toolchain.installedAt(found, name);
    }
    Path python = Path.of(lines.get(0));
    Path here = ToolFinder.realPath(Path.of("."));
    List<Path> modules =
        ToolFinder.paths(lines.subList(3, lines.size())).stream()
            .filter(folder -> !here.startsWith(ToolFinder.realPath(folder)))
            .toList();
    // A virtual environment has a link to the interpreter, and a file that says where it came from.
    return Toolchain.installedAt(python, name)
        .reading(modules)
        .reading(
            List.of(
                python,
                python.getParent().resolveSibling("pyvenv.cfg"),
                Path.of(lines.get(1), "lib")))
        .with("PYTHONUSERBASE", lines.get(2))
        .with("PYTHONDONTWRITEBYTECODE", "1");
  }

  @Override
  List<String> imports(SourceFile source, Predicate<String> exists) {
    // The __init__.py of a package runs before any of its modules.
    return Stream.concat(
            modules(source, exists).stream().map(Module::file),
            Stream.of(source.folder() + "__init__.py").filter(exists))
        .toList();
  }

  private static List<Module> modules(SourceFile source, Predicate<String> exists) {
    List<Module> modules = new ArrayList<>();
    for (MatchResult statement :
        IMPORT.matcher(source.text().replace("\r", "\n")).results().toList()) {
      String from = Objects.requireNonNullElse(statement.group(1), "");
      int dots = from.length() - from.replaceFirst("^\\.+", "").length();
      List<String> names =
          SourceFile.matches(
              NAME, Objects.requireNonNullElse(statement.group(2), statement.group(3)));
      for (String name : names.isEmpty() ? List.of("") : names) {
        // "from a.b import c" may use a.py, a/b.py and a/b/c.py, or a package in place of each.
        List<String> parts =
            Stream.of((from + "." + name).split("\\.", -1))
                .filter(part -> !part.isEmpty())
                .toList();
        modules.addAll(find(source, parts, dots, exists));
      }
    }
    return modules;
  }

  /** Looks for a module beside the source, and then in each folder above it. */
  private static List<Module> find(
      SourceFile source, List<String> parts, int dots, Predicate<String> exists) {
    for (int up = Math.max(0, dots - 1); source.resolve("../".repeat(up)).isPresent(); up++) {
      String root = source.resolve("../".repeat(up)).orElseThrow();
      String prefix = root.isEmpty() ? "" : root + "/";
      List<Module> found =
          IntStream.rangeClosed(1, parts.size())
              .mapToObj(count -> prefix + String.join("/", parts.subList(0, count)))
              .flatMap(path -> Stream.of(path + ".py", path + "/__init__.py"))
              .filter(exists)
              .map(file -> new Module(file, dots > 0 ? null : prefix))
              .toList();
      if (!found.isEmpty() || dots > 0) {
        return found;
      }
    }
    return List.of();
  }

  @Override
  List<Plan> plans(BuildRequest request) {
    SourceFile entry = request.entry();
    Word file = Word.source(entry.name());
    Predicate<String> exists = request.tree()::has;
    Set<String> roots = new LinkedHashSet<>();
    CommandLine command = CommandLine.TOOL.and(file);
    List<SourceFile> sources = new ArrayList<>(request.reachable(entry));
    List<Step> steps = new ArrayList<>();
    if (request.driver().isPresent()) {
      // The driver runs in the entry file's folder, where that file has become the module
      // "solution".
      SourceFile driver = request.driver().get().renamed(entry.folder() + "a.driver.py");
      request.reachable(driver).stream().skip(1).forEach(sources::add);
      sources.forEach(source -> steps.add(new Step.Place(source.name(), source.name())));
      steps.add(new Step.Place(entry.name(), entry.folder() + "solution.py"));
      steps.add(new Step.Place(request.driver().get().name(), driver.name()));
      command = CommandLine.TOOL.and(Word.source(driver.name()));
    } else if (!entry.folder().isEmpty()
        && modules(entry, exists).stream().anyMatch(module -> module.root() == null)) {
      // A file with a relative import can only be run as a module of its package.
      String root = entry.folder();
      do {
        root = root.substring(0, root.lastIndexOf('/', root.length() - 2) + 1);
      } while (!root.isEmpty() && exists.test(root + "__init__.py"));
      roots.add(root);
      String module = (entry.folder() + entry.stem()).substring(root.length()).replace('/', '.');
      command = CommandLine.TOOL.and("-m", module);
    }
    sources.stream()
        .flatMap(source -> modules(source, exists).stream())
        .map(Module::root)
        .filter(
            root -> root != null && !root.equals(entry.folder()) && entry.folder().startsWith(root))
        .forEach(roots::add);
    roots.addAll(request.sharedFolders());
    steps.add(
        new Step.Compile(CommandLine.TOOL.and("-c", SYNTAX_CHECK).and(file), Step.Role.CHECK));
    Map<String, List<Word>> variables = Plan.searchPath("PYTHONPATH", roots);
    return List.of(new Plan(steps, command, variables, Map.of(), ""));
  }

  @Override
  boolean takesDriver() {
    return true;
  }
}
