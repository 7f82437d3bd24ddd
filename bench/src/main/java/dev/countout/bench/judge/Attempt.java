package dev.countout.bench.judge;

import dev.countout.bench.cases.TestCase;
import dev.countout.bench.process.Run;

/**
 * One run of a program on one input.
 *
 * @param test the input
 * @param verdict how it went
 * @param run how the program ended, and what it used
 * @param evidence what its outputs show, or null if it was accepted
 */
record Attempt(TestCase test, Verdict verdict, Run run, Evidence evidence) {
  long size() {
    return test.input().size();
  }
}
