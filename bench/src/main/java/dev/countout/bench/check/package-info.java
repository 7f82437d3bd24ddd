/** Checks that the fast solvers give the same answers as the naive solvers. */
package dev.countout.bench.check;
