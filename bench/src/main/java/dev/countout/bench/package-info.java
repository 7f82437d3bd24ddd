/** The commands of {@code bench.jar}. The Java types of this module are no stable API. */
package dev.countout.bench;
