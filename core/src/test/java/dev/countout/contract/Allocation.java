package dev.countout.contract;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/**
 * Measures the heap memory that a job allocates. Unlike running time, allocation is the same on
 * every run.
 */
public final class Allocation {
  private Allocation() {}

  /**
   * Runs a job twice, and returns the bytes that the current thread allocated in the second run.
   * The first run keeps class loading out of the measurement.
   */
  public static long of(Runnable job) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    if (!threads.isThreadAllocatedMemoryEnabled()) {
      // Every job would appear to allocate 0 bytes, and so pass any upper bound.
      throw new IllegalStateException("this JVM does not measure allocation");
    }
    job.run();
    long before = threads.getCurrentThreadAllocatedBytes();
    job.run();
    return threads.getCurrentThreadAllocatedBytes() - before;
  }
}
