package dev.countout.contract;

import dev.countout.core.Solvers;

/** The one hook of the contract suite. */
public interface Subject {
  Solvers solvers();
}
