/** The entry point of {@code bench.jar}. The Java types of this module are not a stable API. */
package dev.countout.bench;
