package org.preceptor.store.text;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a whole number as spreadsheets and scripts write one: 3, 3.0, "3,0" or 3.000e+00. */
public final class WholeNumber {
  private static final Pattern NUMBER =
      Pattern.compile("'?([+-]?[0-9]{1,18}(?:[.,][0-9]{0,24})?(?:[eE][+-]?[0-9]{1,2})?)");

  private WholeNumber() {}

  /** The number, unless the text is something else or has lost digits, as 1.25E+04 has. */
  public static OptionalInt parse(String text) {
    Matcher match = NUMBER.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC));
    if (!match.matches()) {
      return OptionalInt.empty();
    }
    BigDecimal number = new BigDecimal(match.group(1).replace(',', '.'));
    try {
      return number.scale() < 0 ? OptionalInt.empty() : OptionalInt.of(number.intValueExact());
    } catch (ArithmeticException fractionOrTooLarge) {
      return OptionalInt.empty();
    }
  }
}
