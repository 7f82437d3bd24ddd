/** Runs, measures and stops other programs. */
package dev.countout.judge.run;
