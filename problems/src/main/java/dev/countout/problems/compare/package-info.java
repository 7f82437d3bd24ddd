/** Compares an output with the right output. */
package dev.countout.problems.compare;
