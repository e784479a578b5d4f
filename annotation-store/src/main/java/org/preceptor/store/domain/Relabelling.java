package org.preceptor.store.domain;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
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
    if (work instanceof Assessment scored && to instanceof Procedure next) {
      // Like a track's, this change leaves the signature, whose report is sealed.
      return scored.withDebrief(old -> relabel(old, next)).under(scored.signedAt());
    }
    if (work instanceof LaneMarks lane && to instanceof Rubric) {
      return lane.with(
          new MarkSet(
              lane.marks().marks().stream().map(this::relabel).toList(), lane.marks().coverage()));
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
            .withDebrief(old -> old.withSelf(relabel(old.self())));
    // Nobody has signed for the new items.
    return changed.isSigned() && !scores.keySet().containsAll(to.labels())
        ? changed.unsigned()
        : changed;
  }

  private Mark relabel(Mark old) {
    Optional<String> item = old.detail().item();
    return old.withDetail(
        old.detail()
            .withItem(
                item.flatMap(name -> next(name).or(() -> item.filter(to.labels()::contains)))));
  }

  private SelfAssessment relabel(SelfAssessment old) {
    Map<String, Score> scores = new LinkedHashMap<>();
    old.scores().forEach((item, score) -> next(item).ifPresent(name -> scores.put(name, score)));
    if (from instanceof Rubric was && to instanceof Rubric now && !labels.isEmpty()) {
      old.answerTo(was.overall()).ifPresent(score -> scores.put(now.overall().name(), score));
    }
    return new SelfAssessment(scores, old.autonomy(), old.reflection());
  }

  /** Phases that become one keep the lesser autonomy, which credits the trainee with no more. */
  private Debrief relabel(Debrief old, Procedure next) {
    Map<String, Autonomy.Level> phases = new LinkedHashMap<>();
    old.autonomy()
        .phases()
        .forEach(
            (phase, level) ->
                next(phase)
                    .or(() -> Optional.of(phase).filter(next.labels()::contains))
                    .ifPresent(
                        id ->
                            phases.merge(
                                id, level, BinaryOperator.minBy(Comparator.naturalOrder()))));
    Map<String, CheckRating> checks = new LinkedHashMap<>(old.checks());
    checks.entrySet().removeIf(each -> !next.fits(each.getKey(), each.getValue()));
    return new Debrief(
        checks,
        new Autonomy(old.autonomy().overall(), phases),
        old.goals(),
        old.carriedGoals(),
        old.self());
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
