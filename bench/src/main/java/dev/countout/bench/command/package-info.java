/** The commands of {@code bench.jar}. Each reads its options and calls the other packages. */
package dev.countout.bench.command;
