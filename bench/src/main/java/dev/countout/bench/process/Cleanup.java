package dev.countout.bench.process;

/** A job that is done on closing, or when a signal ends this process before that. */
final class Cleanup {
  private final Runnable job;
  private final Thread hook;

  Cleanup(Runnable job) {
    this.job = job;
    hook = new Thread(job);
    Runtime.getRuntime().addShutdownHook(hook);
  }

  void close() {
    job.run();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException exiting) {
      // The hook is running, and does the same.
    }
  }
}
