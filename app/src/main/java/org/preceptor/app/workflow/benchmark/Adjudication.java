package org.preceptor.app.workflow.benchmark;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.preceptor.app.draw.timeline.TrackStack;
import org.preceptor.store.agreement.Counting;
import org.preceptor.store.agreement.Disagreement;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.RubricItem;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.Work;
import org.preceptor.store.domain.benchmark.Roster;
import org.preceptor.store.domain.timeline.Track;
import org.preceptor.store.domain.timeline.Vote;

/**
 * The raters' work on one case, side by side, and the consensus that it suggests.
 *
 * @param tracks those that count, in the same order of raters in every case
 */
public record Adjudication(
    CaseWork work, List<AuthoredTrack> tracks, List<Assessment> assessments) {
  public static Adjudication of(CaseWork work, Counting counting) {
    CaseWork counted =
        counting.assisted() ? counting.meantIn(work) : counting.meantIn(work).unassisted();
    return new Adjudication(
        work,
        counted.allTracks().stream()
            .filter(each -> counting.admits(each.author()) && !each.track().isEmpty())
            .sorted(Comparator.comparing(Work::author, Roster.ORDER))
            .toList(),
        counted.assessments().stream()
            .filter(each -> counting.admits(each.rater()) && !each.isBlank())
            .sorted(Comparator.comparing(Work::author, Roster.ORDER))
            .toList());
  }

  public Case subject() {
    return work.subject();
  }

  public Vote vote() {
    return new Vote(tracks.stream().map(AuthoredTrack::track).toList());
  }

  public boolean leavesATie(Track agreed) {
    return Disagreement.leavesATie(agreed, tracks.stream().map(AuthoredTrack::track).toList());
  }

  /** The raters' tracks, and then any others, over the stretches on which the raters differ. */
  public TrackStack stack(List<AuthoredTrack> others) {
    return new TrackStack(
        subject().procedure(),
        Stream.concat(tracks.stream(), others.stream())
            .map(each -> new TrackStack.Lane(each.author().name(), each.track()))
            .toList(),
        vote().disputed());
  }

  /** The phases that were agreed before, or else the majority's. */
  public AuthoredTrack proposedTrack() {
    return agreedTrack().orElseGet(this::majority);
  }

  /** The phases that were agreed before, unless they are a stray key's or only begun. */
  public Optional<AuthoredTrack> agreedTrack() {
    return Reference.Source.of(work).track().filter(each -> each.author().is(Reference.CONSENSUS));
  }

  /** A consensus that draws on a model's phases says so, as a rater's track would. */
  public AuthoredTrack majority() {
    return new AuthoredTrack(
        Reference.CONSENSUS,
        vote().majority(),
        tracks.stream().flatMap(each -> each.begunFrom().stream()).findFirst());
  }

  /** One rater's phases, as the consensus. */
  public AuthoredTrack trackOf(Author rater) {
    AuthoredTrack own = work.authoredBy(rater);
    if (own.track().isEmpty()) {
      throw new BadInputException(
          "%s has marked no phases in %s.".formatted(rater.name(), subject().label()));
    }
    return new AuthoredTrack(Reference.CONSENSUS, own.track(), own.begunFrom());
  }

  /** What was agreed before, or else the medians, rounded up, with all of the narratives. */
  public Assessment proposedAssessment() {
    return work.withoutSlips()
        .assessmentBy(Reference.CONSENSUS)
        .filter(each -> !each.isBlank())
        .map(this::completed)
        .orElseGet(this::medians);
  }

  private Assessment completed(Assessment agreed) {
    Map<String, Score> scores = new LinkedHashMap<>(medians().scores());
    scores.putAll(agreed.scores());
    return agreed.withScores(scores, agreed.overall().or(medians()::overall));
  }

  private Assessment medians() {
    Rubric rubric = subject().rubric();
    Map<String, Score> scores = new LinkedHashMap<>();
    rubric.items().forEach(item -> median(item).ifPresent(score -> scores.put(item.name(), score)));
    Assessment proposed =
        Assessment.blank(Reference.CONSENSUS)
            .withScores(scores, median(rubric.overall()))
            .withNarrative(
                assessments.stream()
                    .map(each -> each.untemplated().strip())
                    .filter(text -> !text.isEmpty())
                    .distinct()
                    .collect(joining("\n\n")));
    return assessments.stream().anyMatch(Assessment::isAssisted)
        ? proposed.afterSeeingModelOutput()
        : proposed;
  }

  private Optional<Score> median(RubricItem item) {
    List<Score> answers =
        assessments.stream()
            .flatMap(each -> each.answerTo(item, subject().rubric()).stream())
            .toList();
    OptionalDouble median = Reference.median(answers.stream());
    return median.isPresent()
        ? Optional.of(Score.of((int) Math.round(median.getAsDouble())))
        : answers.stream().findFirst();
  }
}
