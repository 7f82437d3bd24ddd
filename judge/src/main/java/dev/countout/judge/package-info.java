/** Runs people's programs on a problem's cases, and returns what it finds as data. */
package dev.countout.judge;
