/**
 * Finds the programs to judge: named sources, a project, or the work of each student in a class.
 */
package dev.countout.judge.submission;
