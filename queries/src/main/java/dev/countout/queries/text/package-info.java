/**
 * Reads text input. This package decodes bytes, splits text into tokens, and reads numbers and
 * lists of names. An error says where the problem is, what was found there and what was expected.
 */
package dev.countout.queries.text;
