package org.preceptor.store.domain;

import java.util.OptionalInt;

/** A rater's answer to one item. An item that has not been answered yet has no score at all. */
public sealed interface Score {
  Score NOT_ASSESSABLE = new NotAssessable();

  static Score of(int points) {
    return new Given(points);
  }

  /** The points, unless the item was not assessable. */
  OptionalInt points();

  /** The number, or "n/a". */
  String text();

  /** A point on the rubric's scale. */
  record Given(int value) implements Score {
    @Override
    public OptionalInt points() {
      return OptionalInt.of(value);
    }

    @Override
    public String text() {
      return Integer.toString(value);
    }
  }

  /** The video does not show this item. */
  record NotAssessable() implements Score {
    @Override
    public OptionalInt points() {
      return OptionalInt.empty();
    }

    @Override
    public String text() {
      return "n/a";
    }
  }
}
