/** The layout and limits of a problem's input, as data. It reads inputs, and writes them. */
package dev.countout.cli.form;
