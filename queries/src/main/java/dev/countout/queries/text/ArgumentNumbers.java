package dev.countout.queries.text;

import java.util.List;

/** Reads numbers from command-line arguments. Each argument is one number. */
public final class ArgumentNumbers implements Numbers {
  private final List<String> arguments;
  private int taken;
  private Token current;

  public ArgumentNumbers(List<String> arguments) {
    this.arguments = arguments;
  }

  @Override
  public long advance() {
    String place = "argument " + (taken + 1);
    current =
        hasMore() ? Token.ofArgument(place, arguments.get(taken++)) : Token.missingArgument(place);
    return current.longOrNone();
  }

  @Override
  public Token current() {
    return current;
  }

  @Override
  public boolean hasMore() {
    return taken < arguments.size();
  }
}
