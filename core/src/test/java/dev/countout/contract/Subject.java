package dev.countout.contract;

import dev.countout.core.Solvers;

/**
 * Supplies the solvers under test. A test class implements this method to run the contract tests.
 */
public interface Subject {
  Solvers solvers();
}
