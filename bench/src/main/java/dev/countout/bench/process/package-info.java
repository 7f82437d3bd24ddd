/** Runs, measures and ends other programs. */
package dev.countout.bench.process;
