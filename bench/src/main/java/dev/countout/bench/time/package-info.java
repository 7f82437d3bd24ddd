/**
 * The JMH benchmarks, the baselines that the solvers are compared with, and the table and chart of
 * the results.
 */
package dev.countout.bench.time;
