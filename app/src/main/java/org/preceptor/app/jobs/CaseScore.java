package org.preceptor.app.jobs;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.UUID;
import org.preceptor.inference.api.PhaseFindings;
import org.preceptor.inference.api.PredictedSegment;
import org.preceptor.inference.api.ReportDraft;
import org.preceptor.inference.api.TrainingCase;

/** How well a model did on one case, as one figure: accuracy for phases, and error for scores. */
public final class CaseScore {
  private CaseScore() {}

  /** The share of the labelled time that has the right phase, in percent. */
  public static OptionalDouble of(Job.Example truth, PhaseFindings findings) {
    double right = 0;
    for (TrainingCase.Span span : truth.phases()) {
      for (PredictedSegment found : findings.segments()) {
        if (found.phase().equals(span.phase())) {
          long start = Math.max(span.startMicros(), found.startMicros());
          right += (double) Math.max(0, Math.min(span.endMicros(), found.endMicros()) - start);
        }
      }
    }
    return percent(right, truth);
  }

  /** How far the overall rating is out, in points; without one, the items on average. */
  public static OptionalDouble of(Job.Example truth, ReportDraft draft) {
    if (truth.assessment().isEmpty()) {
      return OptionalDouble.empty();
    }
    TrainingCase.Assessment given = truth.assessment().get();
    if (given.overall().isPresent() && draft.overall().isPresent()) {
      return OptionalDouble.of(
          Math.abs(given.overall().getAsDouble() - draft.overall().getAsDouble()));
    }
    return draft.scores().entrySet().stream()
        .filter(item -> given.scores().containsKey(item.getKey()))
        .mapToDouble(
            item ->
                Math.abs(
                    item.getValue() - Objects.requireNonNull(given.scores().get(item.getKey()))))
        .average();
  }

  /** The error of not looking: of always giving the known cases' mean rating. */
  public static OptionalDouble ofTheMeanRating(List<Job.Example> known, Job.Example truth) {
    OptionalDouble mean =
        known.stream()
            .flatMap(each -> each.assessment().stream())
            .flatMapToDouble(each -> each.overall().stream())
            .average();
    return truth.assessment().stream()
        .flatMapToDouble(given -> given.overall().stream())
        .flatMap(rating -> mean.stream().map(guess -> Math.abs(rating - guess)))
        .findFirst();
  }

  /** Names what a mark was given against, so that a kept mark lapses when the labels change. */
  public static String key(Job.Example truth) {
    String facts =
        truth.source().caseId()
            + truth
                .assessment()
                .map(each -> each.overall() + " " + new TreeMap<>(each.scores()))
                .orElseGet(truth.phases()::toString);
    return UUID.nameUUIDFromBytes(facts.getBytes(StandardCharsets.UTF_8)).toString();
  }

  private static OptionalDouble percent(double micros, Job.Example truth) {
    double labelled = truth.phases().stream().mapToDouble(CaseScore::length).sum();
    return labelled == 0 ? OptionalDouble.empty() : OptionalDouble.of(100 * micros / labelled);
  }

  private static double length(TrainingCase.Span span) {
    return (double) (span.endMicros() - span.startMicros());
  }
}
