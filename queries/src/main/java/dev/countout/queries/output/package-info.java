/** Writes numbers, lists and rows in each of the output formats. */
package dev.countout.queries.output;
