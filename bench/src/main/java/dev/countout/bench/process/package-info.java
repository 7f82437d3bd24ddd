/** Builds, runs, measures and stops other programs. */
package dev.countout.bench.process;
