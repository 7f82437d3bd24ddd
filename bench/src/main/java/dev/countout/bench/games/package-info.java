/** The cases of each game that the cross-check and the benchmarks use. */
package dev.countout.bench.games;
