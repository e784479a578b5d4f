package org.preceptor.inference.api;

/** Hears how long work is going, and can stop it. */
@FunctionalInterface
public interface Monitor {
  /**
   * Called between steps, up to hundreds of times a second. To cancel, throw {@link
   * java.util.concurrent.CancellationException}: it passes through to the caller.
   *
   * @param activity what is being done, in words for a surgeon, such as "Learning the phases"
   * @param fraction how much of the whole call is done, from 0 to 1
   */
  void progress(String activity, double fraction);

  /** A monitor for the part of the work that takes this one from {@code from} to {@code to}. */
  default Monitor part(double from, double to) {
    return (activity, fraction) -> progress(activity, from + fraction * (to - from));
  }

  /** A monitor for one of {@code count} equal parts of the work. */
  default Monitor share(int index, int count) {
    return part((double) index / count, (index + 1.0) / count);
  }
}
