package org.preceptor.store.domain;

/** The whole numbers that a rubric's items are scored with. Higher is better. */
public record Scale(int min, int max) {
  public Scale {
    if (min < 0 || min >= max || max > 100) {
      throw new BadInputException(
          "A scale rises within 0 to 100, which %d to %d does not.".formatted(min, max));
    }
  }

  public boolean contains(int points) {
    return points >= min && points <= max;
  }

  @Override
  public String toString() {
    return min + " to " + max;
  }
}
