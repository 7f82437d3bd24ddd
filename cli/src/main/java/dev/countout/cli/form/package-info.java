/** The layout of a judge's input, as data: read leniently, read strictly, and written. */
package dev.countout.cli.form;
