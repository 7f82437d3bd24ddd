/**
 * Problems. A problem is an input layout, its limits, the queries that answer it, and an output
 * layout. This package reads problem files. The catalogue is a folder of such files.
 */
package dev.countout.cli.problem;
