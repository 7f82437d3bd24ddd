/** Shows a game turn by turn, as a table or as an interactive HTML page. */
package dev.countout.queries.explain;
