/**
 * Connects commands to the process that runs them: arguments, help, streams, files, notes, the
 * progress bar, error messages and exit codes. Both jars use this package.
 */
package dev.countout.cli.shell;
