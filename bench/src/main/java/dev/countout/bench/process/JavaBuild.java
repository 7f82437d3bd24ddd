package dev.countout.bench.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.countout.cli.shell.Failure;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Builds a Java source whatever its file is called, and finds its main class. */
final class JavaBuild {
  private JavaBuild() {}

  /** Compiles into a folder, and returns the command that runs the result. */
  static List<String> command(Path source, Path folder) throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw Failure.refusal("cannot build " + source + ": this Java has no compiler; use a JDK");
    }
    String code = new String(Files.readAllBytes(source), UTF_8).replaceFirst("^\uFEFF", "");
    JavaFileObject unit =
        new SimpleJavaFileObject(source.toUri(), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return code;
          }

          @Override
          public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
          }

          @Override
          public String getName() {
            return source.toString();
          }
        };
    String classes = Files.createDirectories(folder).toString();
    StringWriter words = new StringWriter();
    List<String> options = List.of("-d", classes, "-cp", classes, "-proc:none");
    if (!compiler.getTask(words, null, null, options, null, List.of(unit)).call()) {
      throw new BuildFailure(words.toString());
    }
    return List.of(
        Program.JAVA,
        "-Xss64m",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-DONLINE_JUDGE=true",
        "-cp",
        classes,
        mainClass(folder));
  }

  /** Returns the class with a main method. Among several, that is Main, or else the first. */
  private static String mainClass(Path folder) throws IOException {
    try (URLClassLoader loader =
            new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
        Stream<Path> files = Files.walk(folder)) {
      return files
          .map(file -> folder.relativize(file).toString().replace(File.separatorChar, '.'))
          .filter(name -> name.endsWith(".class"))
          .map(name -> name.replaceFirst("\\.class$", ""))
          .filter(name -> hasMain(name, loader))
          .min(
              Comparator.comparing((String name) -> !name.matches("(.*\\.)?Main"))
                  .thenComparing(name -> name))
          .orElseThrow(() -> new BuildFailure("no class has a main method"));
    }
  }

  private static boolean hasMain(String name, ClassLoader loader) {
    try {
      return Stream.of(loader.loadClass(name).getDeclaredMethods())
          .map(Method::getName)
          .anyMatch("main"::equals);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }
}
