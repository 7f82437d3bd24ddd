package dev.countout.fast;

/**
 * Where the fast solvers change from one strategy to another. Every choice gives the same answers.
 * To see a crossover, time the strategies on either side of it with {@code time --contenders}.
 *
 * @param maxListedSeats the most seats of a game with one K that are kept in a {@link SeatList}
 * @param maxListedBalloons the same for balloons, whose other ways cost more
 * @param minListedHop below this K or mean note, stepping over the seats beats a list
 * @param maxWordGap past this gap between leavers, too many words of a {@link WordLaps} have none
 * @param minTurnsPerLap with fewer, {@link RootLaps} save too few levels of the tree to pay
 * @param minTopSize the least circle whose tree has {@link TopBlocks}
 * @param maxShortHop the longest mean note for {@link ShortHops}
 * @param minFarHop the shortest mean note for {@link FarHops}. Shorter hops leave their holes in
 *     clumps, where {@link Guesses} needs them spread evenly
 * @param minFarSize with fewer balloons, the notes soon fit the cache, and guessing saves nothing
 * @param minShared the fewest turns that are worth a {@link Pipeline}
 */
record Tuning(
    int maxListedSeats,
    int maxListedBalloons,
    int minListedHop,
    int maxWordGap,
    int minTurnsPerLap,
    int minTopSize,
    int maxShortHop,
    int minFarHop,
    int minFarSize,
    int minShared) {
  static final Tuning USUAL =
      new Tuning(400, 2000, 10, 48, 32, 1 << 21, 40, 1 << 17, 1 << 22, 1 << 20);
}
