package dev.countout.core;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

final class ArgumentAssertions {
  private ArgumentAssertions() {}

  static void assertIllegalArgument(String messagePart, ThrowingCallable call) {
    assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(messagePart);
  }
}
