/** Regression verdicts on two builds, from paired runs. */
package dev.countout.bench.compare;
