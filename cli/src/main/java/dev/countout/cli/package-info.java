/**
 * The commands of {@code cli.jar}. Each reads an instance, asks a solver and prints the answer. The
 * Java types of this module are no stable API.
 */
package dev.countout.cli;
