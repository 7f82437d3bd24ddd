package dev.countout.bench.time;

/**
 * A well-known data structure that can remove the r-th live seat. The solvers are compared with
 * these baselines. The static methods play each game on a baseline with the standard loop.
 */
interface Baseline {
  double SECONDS_PER_SEAT_MOVED = 3e-11;

  /**
   * Removes the live seat with the given rank, and returns its seat number. Ranks count from 0, and
   * seats count from 1.
   */
  int remove(int rank);

  static Workload josephus(Contender contender, int size, long k, int start) {
    return new Workload(
        () -> playJosephus(create(contender, size), size, k, start), seconds(contender, size));
  }

  static Workload balloons(Contender contender, int[] notes) {
    int size = notes.length;
    return new Workload(
        () -> popBalloons(create(contender, size), notes), seconds(contender, size));
  }

  private static Baseline create(Contender contender, int size) {
    return switch (contender) {
      case TEXTBOOK -> new TextbookTree(size);
      case FENWICK -> new TextbookFenwick(size);
      case TREELIST -> new TreeListSeats(size);
      case LIST -> new ListSeats(size);
      default -> throw new IllegalArgumentException(contender + " is no baseline");
    };
  }

  private static double seconds(Contender contender, int size) {
    if (contender == Contender.LIST) {
      return (double) size * size * SECONDS_PER_SEAT_MOVED;
    }
    double nanosPerLevel = contender == Contender.TREELIST ? 100 : 20;
    return size * Math.log(size) / Math.log(2) * nanosPerLevel / 1e9;
  }

  private static long playJosephus(Baseline seats, int size, long k, int start) {
    long hash = 0;
    long rank = start - 1L;
    for (int live = size; live > 0; live--) {
      rank = k <= size ? (rank + k - 1) % live : (rank + (k - 1) % live) % live;
      hash = Workload.hash(hash, seats.remove((int) rank));
    }
    return hash;
  }

  private static long popBalloons(Baseline seats, int[] notes) {
    long hash = 0;
    int rank = 0;
    int note = 1;
    for (int live = notes.length; live > 0; live--) {
      rank = Math.floorMod((long) rank + (note > 0 ? note - 1 : note), live);
      int popped = seats.remove(rank);
      hash = Workload.hash(hash, popped);
      note = notes[popped - 1];
    }
    return hash;
  }
}
