package org.preceptor.inference.api;

import java.util.List;

/** What a training run would be, as far as can be said without loading a model. */
public record RunOutline(List<Setting> settings, Workload workload) {
  /**
   * One setting of the run.
   *
   * @param value its default, unless another was given
   * @param allowed such as "a whole number from 1 to 64"
   */
  public record Setting(String name, String value, String allowed) {}

  /**
   * What a rehearsal cannot time: the decoding, and the work of any pretrained networks.
   *
   * @param watching the operations that give the cases' features, which are cached for later runs
   * @param learning all their other operations, if no stage stops early
   * @param readings how many times over the videos are decoded, if nothing is cached
   * @param memory the most bytes that they take at once
   */
  public record Workload(double watching, double learning, double readings, double memory) {
    /** That of a run with no pretrained network. */
    public static final Workload DECODING = new Workload(0, 0, 1, 0);
  }
}
