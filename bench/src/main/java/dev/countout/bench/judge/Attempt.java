package dev.countout.bench.judge;

import dev.countout.bench.cases.Case;

/**
 * One run of a program on one case.
 *
 * @param input the case
 * @param verdict how it went
 * @param expected the right answer
 * @param output what the program printed
 * @param errors the end of its standard error
 * @param exitCode its exit code, which means something only for a runtime error
 */
public record Attempt(
    Case input, Verdict verdict, String expected, String output, String errors, int exitCode) {}
