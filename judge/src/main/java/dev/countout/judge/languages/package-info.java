/** Knows each language, and builds source code into programs that can be run. */
package dev.countout.judge.languages;
