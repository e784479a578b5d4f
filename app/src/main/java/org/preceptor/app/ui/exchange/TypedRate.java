package org.preceptor.app.ui.exchange;

import java.util.Optional;
import org.preceptor.store.domain.BadInputException;

/** A frame rate as it is typed into a form. */
final class TypedRate {
  private TypedRate() {}

  /** Empty if nothing was typed. */
  static Optional<Double> parse(String typed) {
    String text = typed.strip().replace(',', '.');
    if (!text.matches("(\\d{1,3}(\\.\\d*)?)?") || text.matches("[0.]+")) {
      throw new BadInputException("Frames a second should be a number such as 25, or empty.");
    }
    return Optional.of(text).filter(digits -> !digits.isEmpty()).map(Double::valueOf);
  }
}
