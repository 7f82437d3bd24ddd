package dev.countout.judge.languages;

import java.util.List;
import java.util.stream.Stream;

/**
 * Where the user finds the files of a {@link SourceTree}. Reports and replays name files by this.
 *
 * @param folder a folder with a slash at its end, or an empty string for the current one
 * @param zips the zips to open: the first is in {@code folder}, and each other is in the one before
 */
public record Location(String folder, List<String> zips) {
  /** The folder in which the user is. */
  public static final Location HERE = of("");

  public static Location of(String folder) {
    return new Location(folder, List.of());
  }

  /** Returns the location of the files in a zip that is at this location. */
  public Location inside(String zip) {
    return new Location(folder, Stream.concat(zips.stream(), Stream.of(zip)).toList());
  }

  /** Returns the folder that holds the files once a replay has unpacked all the zips. */
  public String shownFolder() {
    return shownFolder(zips.size());
  }

  /** Returns the folder that holds the files once it has unpacked the first {@code count} zips. */
  public String shownFolder(int count) {
    return count == 0 ? folder : "a.unzipped" + (count > 1 ? count : "") + "/";
  }
}
