/** Files, streams and tables of text, and the failures that reading and writing can cause. */
package dev.countout.queries.io;
