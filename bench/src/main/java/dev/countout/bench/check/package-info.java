/** The naive solvers against the fast ones. */
package dev.countout.bench.check;
