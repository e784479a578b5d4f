package org.preceptor.store.domain;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A kind of thing that is marked on a case, such as instruments or events.
 *
 * @param id what marks and files call it
 * @param name what people are shown
 * @param guides for those of its labels that have a description or a key
 * @param takesSeverity whether a person is asked how much each mark mattered
 * @param takesBox whether a person may draw where each mark is in the picture
 */
public record Lane(
    String id,
    String name,
    List<String> labels,
    List<LabelGuide> guides,
    boolean takesSeverity,
    boolean takesBox) {
  public static final int MAX_LABELS = 200;

  /** The id of the lane that files of instruments are written from. */
  public static final String INSTRUMENTS = "instruments";

  public static final String EVENTS = "events";

  /** The id of the lane of {@link Comment}s, which every procedure has. */
  public static final String COMMENTS = "review-comments";

  /** The id of the lane of who is operating, which every procedure has. */
  public static final String OPERATOR = "review-operator";

  /** The id of the lane of stills that were picked for a procedure's {@link SafetyCheck}s. */
  public static final String CHECKS = "review-checks";

  /** A takeover. Wherever there is none, the trainee is operating. */
  public static final LaneLabel SUPERVISOR = new LaneLabel(OPERATOR, "Supervisor");

  /** The lanes that every procedure has. */
  static final List<Lane> FEEDBACK =
      List.of(
          new Lane(
              COMMENTS,
              "Comments",
              Stream.of(Comment.Kind.values()).map(kind -> kind.label().label()).toList()),
          new Lane(OPERATOR, "Who is operating", List.of(SUPERVISOR.label())));

  public Lane {
    id = Names.checked(id, "A lane's id");
    name = Names.checked(name, "A lane's name");
    labels = labels.stream().map(label -> Names.checked(label, "A label")).toList();
    guides = List.copyOf(guides);
    if (labels.isEmpty() || labels.size() > MAX_LABELS) {
      throw new BadInputException(
          "A lane has 1 to %d labels, not %d.".formatted(MAX_LABELS, labels.size()));
    }
    if (!labels.containsAll(guides.stream().map(LabelGuide::label).toList())) {
      throw new IllegalArgumentException("A lane describes only its own labels");
    }
    Names.requireDistinct(guides.stream().flatMap(guide -> guide.key().stream()), "key");
  }

  /** One of bare labels. */
  public Lane(String id, String name, List<String> labels) {
    this(id, name, labels, List.of(), false, false);
  }

  /** Whether a lane is of comments or takeovers, which are about the trainee, not the picture. */
  public static boolean isFeedback(String laneId) {
    return laneId.equals(COMMENTS) || laneId.equals(OPERATOR);
  }

  /** Whether its marks matter to every reader, as comments, takeovers and events do. */
  public boolean isRemarkedOn() {
    return takesSeverity || id.equals(EVENTS) || isFeedback(id);
  }

  /** The id that a new lane takes from its name. */
  public static String idFor(String name) {
    return Names.key(name).replace(' ', '-');
  }

  /** Its labels, each with the lane's id. */
  public List<LaneLabel> laneLabels() {
    return labels.stream().map(label -> new LaneLabel(id, label)).toList();
  }

  /** A label's guide, which is blank if it has none. */
  public LabelGuide guide(String label) {
    return guides.stream()
        .filter(each -> each.label().equals(label))
        .findFirst()
        .orElseGet(() -> new LabelGuide(label, "", Optional.empty()));
  }

  /** With one more label, at the end. */
  public Lane plus(LabelGuide added) {
    return new Lane(
        id,
        name,
        Stream.concat(labels.stream(), Stream.of(added.label())).toList(),
        Stream.concat(guides.stream(), Stream.of(added)).toList(),
        takesSeverity,
        takesBox);
  }

  /** A lane of bare labels takes what another says of them. Any other stays as it is. */
  public Lane guidedBy(Lane other) {
    return equals(new Lane(id, name, labels))
        ? new Lane(
            id,
            name,
            labels,
            other.guides.stream().filter(each -> labels.contains(each.label())).toList(),
            other.takesSeverity,
            other.takesBox)
        : this;
  }
}
