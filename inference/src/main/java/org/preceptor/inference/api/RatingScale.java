package org.preceptor.inference.api;

import java.util.List;

/**
 * The part of a rubric that a report model predicts.
 *
 * @param items the items' names, without the overall rating
 */
public record RatingScale(List<String> items, int lowest, int highest) {
  public RatingScale {
    items = List.copyOf(items);
    if (lowest >= highest) {
      throw new IllegalArgumentException("A scale cannot run from " + lowest + " to " + highest);
    }
  }
}
