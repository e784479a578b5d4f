package org.preceptor.store.domain;

import java.util.List;

/**
 * A kind of thing that is marked on a case, such as instruments or events.
 *
 * @param id what marks and files call it
 * @param name what people are shown
 */
public record Lane(String id, String name, List<String> labels) {
  public static final int MAX_LABELS = 200;

  /** The id of the lane that files of instruments are written from. */
  public static final String INSTRUMENTS = "instruments";

  public Lane {
    id = Names.checked(id, "A lane's id");
    name = Names.checked(name, "A lane's name");
    labels = labels.stream().map(label -> Names.checked(label, "A label")).toList();
    if (labels.isEmpty() || labels.size() > MAX_LABELS) {
      throw new BadInputException(
          "A lane has 1 to %d labels, not %d.".formatted(MAX_LABELS, labels.size()));
    }
  }

  /** Its labels, each with the lane's id. */
  public List<LaneLabel> laneLabels() {
    return labels.stream().map(label -> new LaneLabel(id, label)).toList();
  }
}
