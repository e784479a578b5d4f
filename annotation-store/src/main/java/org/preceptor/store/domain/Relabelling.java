package org.preceptor.store.domain;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Track;

/**
 * Carries work from one version of a procedure or rubric to another that it does not pool with.
 *
 * @param labels what each old phase or item becomes. Time in a phase that is left out becomes
 *     unlabelled, and the score of an item that is left out is cleared.
 */
public record Relabelling(Definition from, Definition to, Map<String, String> labels) {
  public Relabelling {
    labels = Collections.unmodifiableMap(new LinkedHashMap<>(labels));
    requireLabels(from, labels.keySet());
    requireLabels(to, labels.values());
    if (from instanceof Rubric old && to instanceof Rubric next && !labels.isEmpty()) {
      if (!old.scale().equals(next.scale())) {
        throw new BadInputException(
            "Scores from %s mean nothing on a scale of %s. Have the cases rated again."
                .formatted(old.scale(), next.scale()));
      }
      if (Set.copyOf(labels.values()).size() < labels.size()) {
        throw new BadInputException("Two items' scores cannot become one item's.");
      }
    }
  }

  /** Work of the kind that the definition does not govern comes back as it is. */
  public Work apply(Work work) {
    if (work instanceof AuthoredTrack marked && to instanceof Procedure) {
      Track track = relabel(marked.track());
      return track.isEmpty() ? new AuthoredTrack(marked.author(), track) : marked.withTrack(track);
    }
    if (work instanceof Assessment scored && to instanceof Rubric) {
      return relabel(scored);
    }
    return work;
  }

  private Track relabel(Track track) {
    return Track.joining(
        track.segments().stream()
            .flatMap(old -> next(old.phase()).map(id -> new Segment(id, old.range())).stream())
            .toList());
  }

  private Assessment relabel(Assessment assessment) {
    Map<String, Score> scores = new LinkedHashMap<>();
    assessment.scores().forEach((item, score) -> next(item).ifPresent(n -> scores.put(n, score)));
    Assessment changed =
        assessment
            .withScores(scores, assessment.overall().filter(any -> !labels.isEmpty()))
            .withComments(assessment.comments().stream().map(this::relabel).toList());
    // Nobody has signed for the new items.
    return changed.isSigned() && !scores.keySet().containsAll(to.labels())
        ? changed.unsigned()
        : changed;
  }

  private Comment relabel(Comment old) {
    Optional<String> item =
        old.item().flatMap(name -> next(name).or(() -> old.item().filter(to.labels()::contains)));
    return new Comment(old.time(), old.end(), old.kind(), item, old.text());
  }

  private Optional<String> next(String label) {
    return Optional.ofNullable(labels.get(label));
  }

  private static void requireLabels(Definition definition, Collection<String> labels) {
    for (String label : labels) {
      if (!definition.labels().contains(label)) {
        throw new BadInputException(
            "%s has no \"%s\". It has %s."
                .formatted(definition.title(), label, String.join(", ", definition.labels())));
      }
    }
  }
}
