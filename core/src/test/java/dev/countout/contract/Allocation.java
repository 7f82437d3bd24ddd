package dev.countout.contract;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Counts the heap that a job allocates, which unlike its time is the same on every run. */
public final class Allocation {
  private Allocation() {}

  /** Runs a job twice, and returns the bytes of the second run, which loads no class. */
  public static long of(Runnable job) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    job.run();
    long before = threads.getCurrentThreadAllocatedBytes();
    job.run();
    return threads.getCurrentThreadAllocatedBytes() - before;
  }
}
