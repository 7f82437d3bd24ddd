/** Answers to text, in each of the formats. */
package dev.countout.cli.output;
