/** What can be asked of each game, and its answer as text in each of the formats. */
package dev.countout.cli.output;
