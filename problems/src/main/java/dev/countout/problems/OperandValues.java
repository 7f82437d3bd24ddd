package dev.countout.problems;

import dev.countout.problems.form.Values;
import dev.countout.queries.text.Numbers;
import dev.countout.queries.text.Token;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Supplier;

/** The operands of an answer, with the values of one case filled in. */
final class OperandValues implements Numbers {
  private final List<Placeholder> operands;
  private final Values values;
  private int nextOperand;

  /** The operand that is being read, and the value that it last gave. */
  private Placeholder operand;

  private BigInteger value;

  /** If the operand is a list, its values and how many of them are left. */
  private Supplier<BigInteger> entries;

  private int entriesLeft;

  OperandValues(List<Placeholder> operands, Values values) {
    this.operands = operands;
    this.values = values;
  }

  @Override
  public long advance() {
    if (!hasMore()) {
      value = null;
      return NONE;
    }
    if (entriesLeft == 0) {
      operand = operands.get(nextOperand++);
      entries = operand.isList() ? operand.entries(values) : null;
      entriesLeft = operand.isList() ? values.listLength() : 1;
    }
    entriesLeft--;
    value = entries != null ? entries.get() : operand.expression().evaluate(values);
    return value.bitLength() < Long.SIZE ? value.longValue() : NONE;
  }

  @Override
  public Token current() {
    return value == null
        ? Token.missingArgument("the answer's operands")
        : Token.ofValue(operand.written(), value);
  }

  @Override
  public boolean hasMore() {
    while (entriesLeft == 0
        && nextOperand < operands.size()
        && isEmptyList(operands.get(nextOperand))) {
      nextOperand++;
    }
    return entriesLeft > 0 || nextOperand < operands.size();
  }

  private boolean isEmptyList(Placeholder next) {
    return next.isList() && values.listLength() == 0;
  }
}
