/**
 * Generates, shrinks and stores the inputs of a problem. The same seed gives the same inputs on
 * every JDK.
 */
package dev.countout.problems.cases;
