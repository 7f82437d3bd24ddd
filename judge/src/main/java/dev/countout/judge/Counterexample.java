package dev.countout.judge;

/**
 * A case that a solution fails, and what became of the attempt to shrink it.
 *
 * @param original the failure as it was found
 * @param smallest the smallest failure with the same verdict, which may be the original
 * @param secondVerdict the verdict of a second run on the original input; a failure that does not
 *     repeat is not shrunk
 * @param beforeReading whether the program crashes before it reads any input
 */
public record Counterexample(
    CaseResult original, CaseResult smallest, Verdict secondVerdict, boolean beforeReading) {}
