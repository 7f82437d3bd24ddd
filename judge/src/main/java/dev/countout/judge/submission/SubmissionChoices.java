package dev.countout.judge.submission;

import dev.countout.judge.languages.CourseFiles;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * What the user has said about how to read the submissions.
 *
 * @param main the file to judge, for everyone who has it
 * @param layout the layout of a class, unless it is to be found from the names
 * @param zipEncoding the encoding of the names in a class's zip
 * @param course the drivers, and the files that every program may use
 * @param isNoStudent tells which files and folders in a class are the teacher's own
 */
public record SubmissionChoices(
    Optional<String> main,
    Optional<ClassLayout> layout,
    Charset zipEncoding,
    CourseFiles course,
    Predicate<Path> isNoStudent) {}
