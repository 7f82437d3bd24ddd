/**
 * Bytes to characters to tokens, and lists of names. A reader refuses with a place, what was found
 * there and what was expected.
 */
package dev.countout.cli.text;
