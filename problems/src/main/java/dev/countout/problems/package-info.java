/**
 * Reads problem files and solves their inputs. A problem consists of an input layout, its limits,
 * the queries that answer it, and an output layout. The catalogue is a folder of built-in problem
 * files.
 */
package dev.countout.problems;
