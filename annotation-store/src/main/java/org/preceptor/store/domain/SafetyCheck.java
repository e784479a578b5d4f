package org.preceptor.store.domain;

import java.util.List;
import java.util.Optional;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.Track;

/**
 * Something to be shown before a step that cannot be taken back, such as the critical view of
 * safety. A person judges it, and never a model.
 *
 * @param precedes the id of the phase that it comes just before
 * @param orEndOf the id of the phase whose end stands in, where the other never took place
 * @param views the sides from which a still is picked, such as "Front" and "Back"
 */
public record SafetyCheck(
    String id,
    String name,
    String precedes,
    Optional<String> orEndOf,
    List<String> views,
    List<Criterion> criteria) {
  public static final Scale POINTS = new Scale(0, 2);

  /**
   * One thing that must be seen. Ratings are keyed by its name.
   *
   * @param anchors what 0, 1 and 2 points look like
   */
  public record Criterion(String name, List<String> anchors) {
    public Criterion {
      name = Names.checked(name, "A criterion's name");
      anchors = List.copyOf(anchors);
      if (anchors.size() != POINTS.max() + 1) {
        throw new BadInputException("A criterion has three anchors: for 0, 1 and 2 points.");
      }
    }
  }

  public SafetyCheck {
    id = Names.checked(id, "A check's id");
    name = Names.checked(name, "A check's name");
    views = views.stream().map(view -> Names.checked(view, "A view")).toList();
    criteria = List.copyOf(criteria);
    if (views.isEmpty() || criteria.isEmpty()) {
      throw new BadInputException("A check needs at least one view and one criterion.");
    }
    Names.requireDistinct(views.stream(), "view");
    Names.requireDistinct(criteria.stream().map(Criterion::name), "criterion");
  }

  public List<String> criterionNames() {
    return criteria.stream().map(Criterion::name).toList();
  }

  /** The label of the moment that is picked as the still from one of its views. */
  public LaneLabel still(String view) {
    return new LaneLabel(Lane.CHECKS, id + ": " + view);
  }

  /** When it was due: as its phase first begins, or else as the other last ends. */
  public Optional<Time> dueIn(Track track) {
    return track.segments().stream()
        .filter(each -> each.phase().equals(precedes))
        .map(Segment::start)
        .findFirst()
        .or(
            () ->
                track.segments().stream()
                    .filter(each -> orEndOf.equals(Optional.of(each.phase())))
                    .map(Segment::end)
                    .max(Time::compareTo));
  }
}
