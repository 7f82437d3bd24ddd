/** Shows a game turn by turn, as a table for the terminal or as an interactive HTML page. */
package dev.countout.queries.explain;
