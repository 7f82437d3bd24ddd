/** Gives verdicts on other people's programs, and writes the reports that explain them. */
package dev.countout.bench.judge;
