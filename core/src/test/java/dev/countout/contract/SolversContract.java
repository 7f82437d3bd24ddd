package dev.countout.contract;

/**
 * The tests that every implementation of the solvers must pass: published examples, and properties
 * that can be checked without a second solver to compare with.
 */
public interface SolversContract
    extends JosephusLaws, RuleLaws, StepLaws, BalloonLaws, ShuffleLaws {}
