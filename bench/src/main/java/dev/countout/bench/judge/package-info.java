/** Runs anyone's program, and shrinks the first input that it gets wrong. */
package dev.countout.bench.judge;
