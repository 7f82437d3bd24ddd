package dev.countout.judge.sandbox;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files of the system, which every confined process may read. */
public final class SystemFolders {
  /** The folders in which a program is installed. The others, such as /usr/src, may be private. */
  private static final List<String> OF_INSTALLATION =
      List.of("bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share");

  /** The settings that compilers and interpreters read. The rest of /etc may hold passwords. */
  private static final Pattern SETTINGS =
      Pattern.compile(
          "ld\\.so\\..*|ld-musl.*|localtime|timezone|locale\\.alias|passwd|group|nsswitch\\.conf|(java|python|pypy).*|crypto-policies");

  private static final List<Path> ALL =
      Stream.of(
              Stream.of("/", "/usr", "/usr/local")
                  .flatMap(prefix -> OF_INSTALLATION.stream().map(Path.of(prefix)::resolve)),
              Stream.of(Objects.requireNonNullElse(new File("/etc").list(), new String[0]))
                  .filter(SETTINGS.asMatchPredicate())
                  .map(Path.of("/etc")::resolve),
              Stream.of(
                      "/etc/ssl/openssl.cnf",
                      "/nix/store",
                      "/proc",
                      "/sys/devices/system",
                      "/sys/fs/cgroup",
                      "/sys/kernel/mm")
                  .map(Path::of))
          .flatMap(paths -> paths)
          .filter(Files::exists)
          .toList();

  private SystemFolders() {}

  public static List<Path> all() {
    return ALL;
  }
}
