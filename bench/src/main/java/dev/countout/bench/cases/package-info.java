/** Generates, shrinks and stores inputs, from a form. A seed gives the same ones on every JDK. */
package dev.countout.bench.cases;
