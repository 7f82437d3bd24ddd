/**
 * Builds and answers queries. A query is a game together with what to print about it. This package
 * builds a query from a command's arguments, checks it against the work limit, answers it, and can
 * convert it back to a command line.
 */
package dev.countout.queries;
