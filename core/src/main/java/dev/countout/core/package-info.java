/**
 * The games, the solver interfaces, and what follows from an order.
 *
 * <p>Seats, balloons, cards, positions and turns count from 1. One model covers every circle game:
 * a cursor rests in the gap left by the last removal, and each turn counts a signed, non-zero
 * number of live seats from there, clockwise when positive. The last seat counted leaves.
 *
 * <p>Everything but a builder is immutable and can be shared between threads. An argument outside
 * its documented range gets an {@link java.lang.IllegalArgumentException} that shows the value, and
 * a null gets a {@link java.lang.NullPointerException}. Nothing here refuses a question because it
 * would take long.
 */
package dev.countout.core;
