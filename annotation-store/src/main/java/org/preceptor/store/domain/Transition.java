package org.preceptor.store.domain;

/** An allowed step from one phase to another, by id: the second level of semantic memory. */
public record Transition(String from, String to, String description) {
  public Transition {
    if (from.equals(to)) {
      throw new BadInputException("A transition cannot lead from \"" + from + "\" to itself.");
    }
  }

  /** What {@link Attention} calls it, such as "Reach to Lift". */
  public String name() {
    return from + " to " + to;
  }
}
