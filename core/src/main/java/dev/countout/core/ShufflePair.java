package dev.countout.core;

/**
 * The Ks of two (2,K)-shuffles, which may be equal.
 *
 * @param first the K of the earlier shuffle
 * @param second the K of the later shuffle
 */
public record ShufflePair(int first, int second) {}
