/**
 * Describes the layout and limits of a problem's input, and reads and writes inputs in that layout.
 */
package dev.countout.problems.form;
