/**
 * The games acted out as their statements tell them. These solvers are the oracle for the fast
 * ones, so they are written to be read and share no code with them.
 */
package dev.countout.naive;
