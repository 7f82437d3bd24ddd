package dev.countout.judge.sandbox;

/**
 * How a process ended, whether or not it was confined.
 *
 * @param code its exit code, or 128 plus the number of the signal that killed it
 * @param bySignal whether a signal killed it
 * @param processorSeconds its processor time, with that of the children it waited for
 */
public record ExitStatus(int code, boolean bySignal, double processorSeconds) {}
