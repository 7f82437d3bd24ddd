/** Builds source code into programs that can be run. */
package dev.countout.judge.build;
