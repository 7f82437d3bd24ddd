package dev.countout.judge;

import dev.countout.problems.Game;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.StringTokenizer;

/** A solution for the judge to test, which makes the mistake that it is asked to. */
final class BuggyProgram {
  private final String mistake;
  private final List<Integer> input = new ArrayList<>();
  private final List<Integer> seats = new ArrayList<>();

  private BuggyProgram(String mistake, String text) {
    this.mistake = mistake;
    StringTokenizer tokens = new StringTokenizer(text);
    int size = Integer.parseInt(tokens.nextToken());
    while (tokens.hasMoreTokens()) {
      input.add(Integer.parseInt(tokens.nextToken()));
    }
    for (int seat = 1; seat <= size; seat++) {
      seats.add(seat);
    }
  }

  /** Returns the output for an input. The mistake may be "none". A crash is an exception. */
  static String output(Game game, String mistake, String input) {
    BuggyProgram solution = new BuggyProgram(mistake, input);
    return switch (game) {
      case JOSEPHUS -> solution.josephus();
      case BALLOONS -> solution.balloons();
      case UNSHUFFLE -> solution.unshuffle();
    };
  }

  private boolean makes(String name) {
    return mistake.equals(name);
  }

  private String josephus() {
    int k = input.get(0);
    boolean alone = seats.size() == 1;
    StringJoiner order = new StringJoiner(", ", "<", alone && makes("comma") ? ", >" : ">");
    int at = 0;
    while (!seats.isEmpty()) {
      at = makes("stops-counting") && seats.size() < k ? 0 : (at + k - 1) % seats.size();
      int seat = seats.remove(at);
      order.add(Integer.toString(makes("byte") ? (seat - 1 & 0xFF) + 1 : seat));
    }
    return order + " \r\n";
  }

  private String balloons() {
    StringJoiner order = new StringJoiner(" ");
    int[] table = new int[makes("short-array") ? 100 : 1000];
    int at = 0;
    while (true) {
      int balloon = seats.remove(at);
      order.add(
          Integer.toString(makes("by-note") ? input.indexOf(input.get(balloon - 1)) + 1 : balloon));
      table[balloon - 1] = input.get(balloon - 1);
      int note = table[balloon - 1];
      if (seats.isEmpty() && !makes("empty-circle")) {
        return order.toString();
      }
      int moved = at + (note > 0 || makes("left-like-right") ? note - 1 : note);
      at = makes("remainder") ? moved % seats.size() : Math.floorMod(moved, seats.size());
    }
  }

  private String unshuffle() {
    int size = seats.size() + (makes("allows-n") ? 1 : 0);
    int most = makes("small-k") ? 8 : 30;
    String found = "";
    for (int first = 1; 1 << first < size && first <= most; first++) {
      for (int second = 1; 1 << second < size && second <= most; second++) {
        if (input.equals(shuffled(shuffled(seats, first), second))
            && !(makes("distinct") && first == second)) {
          found = makes("swapped") ? second + " " + first : first + " " + second;
        }
      }
    }
    return found + "\n";
  }

  private static List<Integer> shuffled(List<Integer> before, int k) {
    List<Integer> deck = new ArrayList<>(before);
    for (int pile = deck.size(), packet = 1 << k; packet > 0; pile = packet, packet /= 2) {
      Collections.rotate(deck.subList(0, pile), packet);
    }
    return deck;
  }
}
