import java.util.Scanner;

public class Driver {
  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    System.out.println(Circle.last(in.nextInt(), in.nextInt()));
  }
}
