/**
 * The fast solvers. Inside this package a <i>rank</i> counts live seats from 0 and an <i>index</i>
 * counts all seats from 0; an index becomes a seat only as it is handed to the caller. A
 * <i>hole</i> is a seat that has left.
 *
 * <p>Seats, notes, owners and runs are held in fastutil's {@code IntArrayList}. A hot loop takes
 * the list's {@code elements()} and works on that array. The lists that a judge's problem needs are
 * made at their full capacity, because growing one loads eight more classes, which a short run
 * would notice.
 */
package dev.countout.fast;
