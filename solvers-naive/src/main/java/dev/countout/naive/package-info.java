/**
 * Solvers that simulate each game exactly as its problem statement describes it. They are the
 * reference that the fast solvers are tested against, so they are written for readability and share
 * no code with the fast solvers.
 */
package dev.countout.naive;
