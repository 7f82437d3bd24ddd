/**
 * Text to instances. Every reader checks its input whole, in memory that follows the values read,
 * and refuses with a place, what was found there and what was expected.
 */
package dev.countout.cli.input;
