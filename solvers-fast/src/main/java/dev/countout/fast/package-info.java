/**
 * The fast solvers. {@link dev.countout.fast.FastSolvers} is the only public class. Each of the
 * other classes implements one technique, or chooses between techniques.
 *
 * <h2>Terms</h2>
 *
 * <p>The examples use a circle of 7 seats from which seats 3 and 6 have been removed.
 *
 * <ul>
 *   <li>A seat is <i>live</i> until it is removed. A variable named {@code live} usually holds the
 *       number of live seats, which is 5 here. A balloon counts as a seat, and a <i>pop</i> is its
 *       removal.
 *   <li>A <i>hole</i> is a seat that has been removed.
 *   <li>The <i>index</i> of a seat is its place among all the seats, counted from 0. Seat 5 has
 *       index 4 for the whole game. An index is converted to a seat number only when it is passed
 *       to the caller.
 *   <li>The <i>rank</i> of a live seat is the number of live seats before it. Seat 5 has rank 3.
 *   <li>A <i>position</i> is the state of a search in a segment tree: the first index that the
 *       current node covers, plus the wanted rank within that node. See {@link
 *       dev.countout.fast.Level}. In the shuffle classes, a position is simply a place in the deck.
 *   <li>The <i>cursor</i> is the point from which the next count starts. It lies between two live
 *       seats, where the last seat was removed.
 *   <li>The <i>offset</i> of a live seat is the number of live seats between the cursor and that
 *       seat, clockwise. With the cursor where seat 6 was, seat 7 has offset 0 and seat 1 has
 *       offset 1.
 *   <li>A <i>hop</i> is the move of the cursor in one turn.
 *   <li>A <i>lap</i> is one trip of the cursor round the circle.
 *   <li>The <i>gap</i> is the average distance between the indices of two seats that are removed
 *       one after the other. With a constant step K, the gap is K · N / live.
 *   <li>A <i>word</i> is one {@code long} of a bitmap, and covers 64 seats. A <i>cell</i> is one
 *       element of an array.
 *   <li>A <i>batch</i> is a run of up to 1,024 turns that are processed together.
 *   <li>The <i>plain game</i> is the Josephus game that starts counting at seat 1 and counts
 *       clockwise with a constant step K.
 *   <li><i>Work</i> is the estimated cost of a question, in units of a few nanoseconds.
 * </ul>
 *
 * <h2>Lists</h2>
 *
 * <p>Seats, notes, balloon indices and runs of cards are stored in fastutil's {@code IntArrayList}.
 * A hot loop calls the list's {@code elements()} and works directly on that array. The lists that
 * are needed for an online judge's problem are created at their full capacity. Growing a list makes
 * the JVM load eight more classes, which adds noticeable time to a short run.
 */
package dev.countout.fast;
