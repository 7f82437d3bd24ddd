import dev.countout.core.Josephus;
import dev.countout.core.JosephusSolver;
import dev.countout.core.Permutation;
import dev.countout.fast.FastSolvers;
import java.util.List;

public class Example {
  public static void main(String[] args) {
    JosephusSolver solver = FastSolvers.create().josephus();
    Permutation order = solver.order(Josephus.of(3, 2)).toPermutation();
    System.out.println(order.applyTo(List.of("Ada", "Bo", "Cy"))); // [Bo, Ada, Cy]
    Josephus huge = Josephus.of(1_000_000_000_000L, 10_000);
    System.out.println(solver.order(huge).survivor()); // 300449578322
  }
}
