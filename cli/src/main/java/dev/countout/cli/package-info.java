/** The entry point of {@code cli.jar}. The Java types of this module are no stable API. */
package dev.countout.cli;
