package dev.countout.bench.judge;

import dev.countout.bench.process.Run;
import dev.countout.cli.form.Input;

/**
 * One run of a program on one input.
 *
 * @param input the input
 * @param verdict how it went
 * @param expected the right answer
 * @param output what the program printed
 * @param run how the program ended
 */
record Attempt(Input input, Verdict verdict, String expected, String output, Run run) {}
