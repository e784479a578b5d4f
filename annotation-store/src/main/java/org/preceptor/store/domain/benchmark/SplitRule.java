package org.preceptor.store.domain.benchmark;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;

/**
 * How a release's cases are shared out.
 *
 * @param test how many of all the cases
 * @param validation how many of those that are left
 */
public record SplitRule(Size test, Size validation, long seed) {
  /** A fifth for testing, and a fifth of the rest for validation. */
  public static SplitRule usual(long seed) {
    return new SplitRule(new Size(20, true), new Size(20, true), seed);
  }

  /** Hi-GaTA's: 20 test cases, and the rest 80 to 20. */
  public static SplitRule hiGata(long seed) {
    return new SplitRule(new Size(20, false), new Size(20, true), seed);
  }

  /** A number of cases, or a percentage of them. */
  public record Size(int amount, boolean percent) {
    private static final Pattern FORM = Pattern.compile("([0-9]{1,7}) ?(%?)");

    public Size {
      if (amount < 0 || (percent && amount > 100)) {
        throw new BadInputException("A share of the cases is from 0% to 100%.");
      }
    }

    /** Reads {@code 20} or {@code 20%}. */
    public static Size parse(String text) {
      Matcher parts = FORM.matcher(Names.tidy(text));
      if (!parts.matches()) {
        throw new BadInputException(
            "\"%s\" is neither a number of cases, such as 20, nor a share, such as 20%%."
                .formatted(text));
      }
      return new Size(Integer.parseInt(parts.group(1)), !parts.group(2).isEmpty());
    }

    /** A share above zero is at least one case. */
    public int of(int cases) {
      return percent && amount > 0 ? Math.max(1, Math.round(cases * amount / 100f)) : amount;
    }

    @Override
    public String toString() {
      return amount + (percent ? "%" : "");
    }
  }
}
