import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.StringJoiner;

/** A Josephus solution with a mistake, for docs/judge.md. */
public class Circle {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    int k = in.nextInt();
    List<Integer> seats = new ArrayList<>();
    for (int seat = 1; seat <= n; seat++) {
      seats.add(seat);
    }
    StringJoiner order = new StringJoiner(", ", "<", ">");
    int at = 0;
    while (!seats.isEmpty()) {
      at += k - 1;
      if (at >= seats.size()) {
        at -= seats.size();
      }
      order.add(seats.remove(at).toString());
    }
    System.out.println(order);
  }
}
