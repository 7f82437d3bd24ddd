package dev.countout.fast;

import dev.countout.contract.SolversContract;
import dev.countout.core.Solvers;

class FastSolversTest implements SolversContract {
  @Override
  public Solvers solvers() {
    return FastSolvers.create();
  }
}
