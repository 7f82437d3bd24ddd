/** The commands of {@code cli.jar}. Each reads its options and calls the other packages. */
package dev.countout.cli.command;
