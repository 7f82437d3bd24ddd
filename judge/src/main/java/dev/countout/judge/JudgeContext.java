package dev.countout.judge;

import dev.countout.judge.languages.InstalledTools;
import dev.countout.queries.io.Monitor;

/**
 * What all the solutions in one run of the judge share.
 *
 * @param rules the problem and its limits
 * @param set the cases
 * @param options how much work to do
 * @param tools the compilers and interpreters
 * @param monitor receives notes and progress
 */
record JudgeContext(
    JudgeRules rules, TestSet set, JudgeOptions options, InstalledTools tools, Monitor monitor) {}
