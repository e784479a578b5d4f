package org.preceptor.inference.train;

import org.preceptor.inference.api.Monitor;

/**
 * A monitor that can repeat its last news, which gives work inside one long step a way to cancel.
 */
public final class RepeatingMonitor implements Monitor, Runnable {
  private final Monitor monitor;
  private Runnable repeat = () -> {};

  public RepeatingMonitor(Monitor monitor) {
    this.monitor = monitor;
  }

  @Override
  public void progress(String activity, double fraction) {
    repeat = () -> monitor.progress(activity, fraction);
    run();
  }

  @Override
  public void run() {
    repeat.run();
  }
}
