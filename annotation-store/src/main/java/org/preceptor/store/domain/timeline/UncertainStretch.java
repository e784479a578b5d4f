package org.preceptor.store.domain.timeline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A stretch of a model's timeline that deserves a second look.
 *
 * @param proposed the model's segment there
 * @param marked the rater's phase, where it differs from the model's
 */
public record UncertainStretch(TimeRange range, Segment proposed, Optional<String> marked) {
  /** A model is unsure below this confidence. */
  private static final double SURE = 0.9;

  /** Two people seldom put a boundary closer together than this. */
  private static final Time LEAST_DISAGREEMENT = Time.ofSeconds(0.5);

  /**
   * Where the model and the rater disagree, longest first, and then where the model is unsure,
   * least sure first. Time that the rater has not labelled is no disagreement.
   */
  public static List<UncertainStretch> between(Track model, Track rater) {
    List<UncertainStretch> disputed = new ArrayList<>();
    List<UncertainStretch> unsure = new ArrayList<>();
    for (Segment proposed : model.segments()) {
      List<UncertainStretch> disputes = disputes(proposed, rater);
      disputed.addAll(disputes);
      if (disputes.isEmpty() && proposed.confidence().orElse(1) < SURE) {
        unsure.add(new UncertainStretch(proposed.range(), proposed, Optional.empty()));
      }
    }
    disputed.sort(
        Comparator.comparing((UncertainStretch doubt) -> doubt.range.length()).reversed());
    unsure.sort(Comparator.comparingDouble(doubt -> doubt.proposed.confidence().orElse(1)));
    return Stream.concat(disputed.stream(), unsure.stream()).toList();
  }

  private static List<UncertainStretch> disputes(Segment proposed, Track rater) {
    return rater.within(proposed.range()).stream()
        .filter(own -> !own.phase().equals(proposed.phase()))
        .map(
            own ->
                new UncertainStretch(
                    own.range().within(proposed.range()).orElseThrow(),
                    proposed,
                    Optional.of(own.phase())))
        .filter(doubt -> !doubt.range.length().isBefore(LEAST_DISAGREEMENT))
        .toList();
  }
}
