/** Writes the judge's findings as reports, tables, CSV and JSON. */
package dev.countout.judge.report;
