package org.preceptor.inference.api;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where the user wants models to run.
 *
 * @param index which CUDA device; 0 for the other kinds
 */
public record DeviceChoice(Kind kind, int index) {
  /** A GPU if one can be used, and otherwise the CPU. */
  public static final DeviceChoice AUTO = new DeviceChoice(Kind.AUTO, 0);

  private static final Pattern SPELLING = Pattern.compile("(auto|cpu|mps|cuda)|cuda:(\\d{1,2})");

  /** The kinds of device. Any but {@code AUTO} is used or refused, never replaced by another. */
  public enum Kind {
    AUTO,
    CPU,
    CUDA,
    MPS
  }

  /** Reads {@code auto}, {@code cpu}, {@code cuda}, {@code cuda:N} or {@code mps}. */
  public static DeviceChoice parse(String text) {
    Matcher match = SPELLING.matcher(text.strip().toLowerCase(Locale.ROOT));
    if (!match.matches()) {
      throw new RefusedException(
          "\"" + text + "\" is not a device. Choose auto, cpu, cuda, cuda:N or mps.");
    }
    return match.group(1) == null
        ? new DeviceChoice(Kind.CUDA, Integer.parseInt(match.group(2)))
        : new DeviceChoice(Kind.valueOf(match.group(1).toUpperCase(Locale.ROOT)), 0);
  }

  /** The spelling that {@link #parse} reads. */
  @Override
  public String toString() {
    return kind == Kind.CUDA ? "cuda:" + index : kind.name().toLowerCase(Locale.ROOT);
  }
}
