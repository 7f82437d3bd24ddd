/** Starts a process that Linux confines, with Landlock and seccomp. */
package dev.countout.judge.sandbox;
