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
   * What the run takes.
   *
   * @param watching the features of the cases, which are cached for later runs
   * @param learning all the rest, if no stage stops early
   * @param readings how many times over the videos are decoded, if nothing is cached
   * @param memory the most bytes of tensors that are alive at once
   */
  public record Workload(Cost watching, Cost learning, double readings, double memory) {}
}
