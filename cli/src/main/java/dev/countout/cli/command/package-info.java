/** The commands of {@code cli.jar} and their options. Each turns text into a query. */
package dev.countout.cli.command;
