package dev.countout.contract;

/** What every implementation must do: the samples, and the laws that need no second solver. */
public interface SolversContract
    extends JosephusLaws, RuleLaws, StepLaws, BalloonLaws, ShuffleLaws {}
