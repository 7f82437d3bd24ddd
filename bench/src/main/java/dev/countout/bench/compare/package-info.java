/** Detects performance regressions by timing an old build and a new build in pairs of runs. */
package dev.countout.bench.compare;
