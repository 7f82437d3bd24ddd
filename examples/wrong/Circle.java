import java.util.Arrays;
import java.util.Scanner;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** A Josephus solution with a mistake, for docs/judge.md. */
public class Circle {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int[] seats = IntStream.rangeClosed(1, in.nextInt()).toArray();
    int k = in.nextInt();
    StringJoiner order = new StringJoiner(", ", "<", ">");
    int at = 0;
    while (seats.length > 0) {
      at += k - 1;
      if (at >= seats.length) {
        at -= seats.length;
      }
      int leaving = seats[at];
      order.add(Integer.toString(leaving));
      seats = Arrays.stream(seats).filter(seat -> seat != leaving).toArray();
    }
    System.out.println(order);
  }
}
