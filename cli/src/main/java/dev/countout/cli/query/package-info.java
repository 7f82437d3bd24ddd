/**
 * Queries. A query is a game plus what to print of it. This package builds a query from a command's
 * words, checks it against the work limit, answers it, and writes it back as words.
 */
package dev.countout.cli.query;
