/**
 * The fast solvers. Inside this package a <i>rank</i> counts live seats from 0 and an <i>index</i>
 * counts all seats from 0; an index becomes a seat only as it is handed to the caller.
 */
package dev.countout.fast;
