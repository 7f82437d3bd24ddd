/**
 * What a command has to do with the process around it: streams, files, notes, the progress bar,
 * error lines and exit codes. Both jars use it.
 */
package dev.countout.cli.shell;
