/** The judges' problems. Each states its form, its sample and its answer once. */
package dev.countout.cli.catalogue;
