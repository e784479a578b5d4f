package org.preceptor.app.workflow.train;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.preceptor.app.jobs.Job;
import org.preceptor.inference.api.RunOutline;

/**
 * Settings that give a failed run a better chance, for someone who would not know which to change.
 */
final class SaferSettings {
  private static final double LEAST_RATE = 1e-7;

  /** Those that bound a step's memory. An encoder's own {@code batch} is not among them. */
  private static final Pattern SIZE = Pattern.compile(".*\\.(batch|chunk|atOnce)");

  private SaferSettings() {}

  /** Half of each learning rate, and half as much in memory at once. */
  static Map<String, String> of(Job.Train job) {
    Map<String, String> eased = new HashMap<>();
    for (RunOutline.Setting setting : Forecast.outline(job).settings()) {
      if (setting.name().endsWith(".learningRate")) {
        double rate = Math.max(LEAST_RATE, Double.parseDouble(setting.value()) / 2);
        eased.put(setting.name(), BigDecimal.valueOf(rate).stripTrailingZeros().toPlainString());
      } else if (SIZE.matcher(setting.name()).matches()) {
        eased.put(
            setting.name(), Integer.toString(Math.max(1, Integer.parseInt(setting.value()) / 2)));
      }
    }
    return eased;
  }
}
