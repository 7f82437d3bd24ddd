package dev.countout.judge.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.countout.judge.run.Platform;
import dev.countout.judge.run.Program;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.FileNames;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles a Java source, whatever its file is called, and finds its main class. */
final class JavaBuild {
  /**
   * The JVM options that affect how a Java or Kotlin program behaves. The replay command in a
   * report includes them too.
   */
  static final String JVM_OPTIONS =
      "-Xss" + Platform.WANTED_STACK_KILOBYTES / 1024 + "m -DONLINE_JUDGE=true";

  private JavaBuild() {}

  /** Compiles into a folder, and returns the command that runs the result. */
  static List<String> compile(String file, Path folder) {
    try {
      return compile(FileNames.path(file), folder);
    } catch (IOException e) {
      throw BadInput.cannotRead(file, e);
    }
  }

  private static List<String> compile(Path source, Path folder) throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new BadInput(
          "cannot build "
              + source
              + ": this Java installation has no compiler; run Countout with a JDK");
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
    StringWriter messages = new StringWriter();
    List<String> options = List.of("-d", classes, "-cp", classes, "-proc:none");
    if (!compiler.getTask(messages, null, null, options, null, List.of(unit)).call()) {
      throw new BuildFailure(messages.toString());
    }
    List<String> command = new ArrayList<>(List.of(Program.JAVA));
    command.addAll(List.of(JVM_OPTIONS.split(" ", -1)));
    command.addAll(
        List.of("-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", classes, mainClass(folder)));
    return command;
  }

  /** Returns the class with a main method. If there are several, Main is preferred. */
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
    } catch (ClassNotFoundException | LinkageError | SecurityException e) {
      throw new BuildFailure("the class " + name + " cannot be loaded: " + e.getMessage());
    }
  }
}
