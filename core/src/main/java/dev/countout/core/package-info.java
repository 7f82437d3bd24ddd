/**
 * The games, the solver interfaces, and the queries and traces that are computed from an order of
 * leaving.
 *
 * <p>Seats, balloons, cards, positions and turns are numbered from 1. Every circle game uses the
 * same model. A cursor is in the gap left by the last seat removed. Each turn has a signed,
 * non-zero count, and counts that number of remaining seats from the cursor: clockwise if the count
 * is positive, and anticlockwise if it is negative. The last seat counted leaves.
 *
 * <p>All objects except builders are immutable and can be shared between threads. An argument
 * outside its documented range causes an {@link java.lang.IllegalArgumentException} whose message
 * shows the value. A null argument causes a {@link java.lang.NullPointerException}. No method
 * rejects a query because it would take a long time.
 */
package dev.countout.core;
