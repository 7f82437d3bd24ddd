/** Shows a trace from the library: as a table for the terminal, and as a page to step through. */
package dev.countout.cli.explain;
