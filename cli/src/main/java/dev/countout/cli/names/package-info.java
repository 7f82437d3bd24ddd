/** Reads class lists: the names of the people in a circle, from a plain list or a table. */
package dev.countout.cli.names;
