package org.preceptor.inference.api;

import static java.util.stream.Collectors.joining;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.Comparator;
import java.util.Locale;

/**
 * The memory that a language model must fit in. The operating system would not refuse one that is
 * too large, but swap for hours or kill it.
 *
 * @param owner whose memory it is, such as "the GPU"
 */
public record MemoryBudget(String owner, long bytes) {
  /** The setting that says how a pretrained language model is held while it drafts. */
  public static final String WEIGHTS = "weights";

  /** Its value for 32 bits a weight, on any device. */
  public static final String EXACT = "exact";

  /** The program, the clip encoder and the adapter. */
  private static final double BESIDE_THE_WEIGHTS = 1e9;

  /** What a language model is loaded for. */
  public enum Use {
    DRAFTING("draft with", 1.05),
    /** With a byte for each weight, beside the exact embeddings. */
    COMPACT_DRAFTING("draft with", 0.55),
    /** With two bytes for each weight, beside the exact embeddings. */
    HALF_DRAFTING("draft with", 0.75),
    /** One report's activations, and the optimiser's moments, come to about half the weights. */
    TRAINING("train", 1.5);

    private final String verb;
    private final double factor;

    Use(String verb, double factor) {
      this.verb = verb;
      this.factor = factor;
    }

    /** Whether its weights are rounded as they are loaded. */
    public boolean isCompact() {
      return this == COMPACT_DRAFTING || this == HALF_DRAFTING;
    }

    /** About how many bytes a model of so many parameters takes. */
    public long bytes(long parameters) {
      return Math.round(BESIDE_THE_WEIGHTS + tensorBytes((double) parameters));
    }

    /** The language model's own part of that. */
    public double tensorBytes(double parameters) {
      return factor * Float.BYTES * parameters;
    }
  }

  /** All that the machine has, or its container's limit. */
  public static MemoryBudget mainMemory() {
    return new MemoryBudget(
        "this computer",
        ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize());
  }

  /** Refuses a language model that would not fit, and names those that would. */
  public void require(String model, long parameters, Use use) {
    if (use.bytes(parameters) <= bytes) {
      return;
    }
    String smaller =
        Pretrained.of(Pretrained.Family.LANGUAGE).stream()
            .filter(each -> use.bytes(each.parameters()) <= bytes)
            .sorted(Comparator.comparingLong(Pretrained::parameters).reversed())
            .limit(3)
            .map(each -> each.repository() + " (" + gigabytes(use.bytes(each.parameters())) + ")")
            .collect(joining(", "));
    throw new RefusedException(
        "It takes about %s to %s %s, and %s has %s. %s"
            .formatted(
                gigabytes(use.bytes(parameters)),
                use.verb,
                model,
                owner,
                gigabytes(bytes),
                smaller.isEmpty()
                    ? "Only a model trained with the tiny preset would fit."
                    : "These would fit, as the setting %s of a new model: %s."
                        .formatted(BaseWeights.LANGUAGE, smaller)));
  }

  /** Such as "1.5 GB". */
  public static String gigabytes(long bytes) {
    return String.format(Locale.ROOT, "%.1f GB", bytes / 1e9);
  }
}
