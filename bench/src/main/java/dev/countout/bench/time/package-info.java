/** JMH benchmarks, the baselines that they are set against, and their table and chart. */
package dev.countout.bench.time;
