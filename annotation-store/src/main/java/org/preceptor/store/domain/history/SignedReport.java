package org.preceptor.store.domain.history;

import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.benchmark.Blinding;
import org.preceptor.store.domain.timeline.Time;

/**
 * All that a report showed when it was signed, from which alone it is printed ever after. Whatever
 * a report takes from {@link CaseWork} is sealed with it. Anything else that it is to show becomes
 * a list here, which is empty in earlier seals.
 *
 * @param zone the signer's, in which times of day are given
 * @param work with no video, whose files' names may be a patient's
 * @param videoLength zero if the case had no video
 * @param stills absent until they have been taken, if it was sealed late
 * @param earlier the trainee's signed cases before this one, oldest first
 * @param amends when the rater signed the versions before this one
 * @param sealedLate whether any of it was filled in after the signing, by an upgrade or a merge
 */
public record SignedReport(
    Author rater,
    Instant signedAt,
    ZoneId zone,
    CaseWork work,
    Time videoLength,
    Optional<List<Still>> stills,
    List<EarlierCase> earlier,
    List<Instant> amends,
    boolean sealedLate) {

  /** The picture at a moment, as a JPEG file in Base64. */
  public record Still(Time time, String jpeg) {}

  public SignedReport {
    work = printable(work);
    earlier = List.copyOf(earlier);
    amends = List.copyOf(amends);
    if (!work.assessmentBy(rater).flatMap(Assessment::signedAt).equals(Optional.of(signedAt))) {
      throw new IllegalArgumentException("A signed report holds the assessment that was signed");
    }
  }

  /**
   * Seals a case under one of its signed assessments. Another rater's is left out if they signed
   * for other details, which their signature must never stand under.
   *
   * @param others the case's signed reports so far
   */
  public static SignedReport of(CaseWork work, Assessment signed, List<SignedReport> others) {
    Case subject = work.subject().withParts(List.of());
    Instant time = signed.signedAt().orElseThrow();
    List<Assessment> fitting =
        work.assessments().stream()
            .filter(
                each ->
                    others.stream()
                        .filter(other -> other.seals(each))
                        .allMatch(other -> other.work.subject().equals(subject)))
            .toList();
    List<Author> unfitting =
        work.assessments().stream()
            .filter(each -> !fitting.contains(each))
            .map(Assessment::rater)
            .toList();
    List<AuthoredMarks> marks =
        work.marks().stream()
            .map(
                each ->
                    unfitting.stream().anyMatch(each.author()::is)
                        ? each.map(MarkSet::withoutFeedback)
                        : each)
            .toList();
    return new SignedReport(
        signed.rater(),
        time,
        ZoneId.systemDefault(),
        work.withAssessments(fitting).withMarks(marks),
        work.subject().duration(),
        Optional.empty(),
        List.of(),
        others.stream()
            .filter(other -> other.rater.is(signed.rater()) && other.signedAt.isBefore(time))
            .map(SignedReport::signedAt)
            .toList(),
        false);
  }

  /** Whether this is what the assessment's signature, if it has one, was given for. */
  public boolean seals(Assessment assessment) {
    return rater.is(assessment.rater()) && assessment.signedAt().equals(Optional.of(signedAt));
  }

  /** The case as it was, with a video of which only the length is known. */
  public CaseWork asSigned() {
    return videoLength.equals(Time.ZERO)
        ? work
        : work.withSubject(
            work.subject()
                .withParts(List.of(new VideoPart(Path.of(""), "sealed", videoLength, 1, 1, 1))));
  }

  public SignedReport withStills(List<Still> taken) {
    return new SignedReport(
        rater, signedAt, zone, work, videoLength, Optional.of(taken), earlier, amends, sealedLate);
  }

  public SignedReport after(List<EarlierCase> cases) {
    return new SignedReport(
        rater, signedAt, zone, work, videoLength, stills, cases, amends, sealedLate);
  }

  /** For a seal that is made after the signing. */
  public SignedReport late() {
    return showing(work);
  }

  /** With only the signer's own work, no picture and no other case, and names only if asked. */
  public SignedReport toSend(boolean named) {
    CaseWork own = Blinding.of(work, rater);
    return showing(named ? own.withSubject(work.subject()) : own);
  }

  /** With the receiver's names for the case, if it came without any. */
  public SignedReport receivedFor(Case ours) {
    Case theirs = work.subject();
    return showing(
        theirs.label().equals(Blinding.code(theirs.id()))
            ? work.withSubject(theirs.withLabel(ours.label()).withDetails(ours.details()))
            : work);
  }

  private SignedReport showing(CaseWork shown) {
    return new SignedReport(
        rater, signedAt, zone, shown, videoLength, Optional.empty(), List.of(), amends, true);
  }

  /** Without the videos, and without a model's attention and boxes, which are large. */
  private static CaseWork printable(CaseWork work) {
    return new CaseWork(
        work.subject().withParts(List.of()),
        work.tracks(),
        work.assessments(),
        work.marks(),
        work.modelMarks().stream()
            .map(each -> new AuthoredMarks(each.author(), each.marks().in(Mark.Layer.FLAGS)))
            .toList(),
        work.phaseRuns().stream()
            .map(run -> new PhaseRun(run.model(), run.track(), List.of(), run.cautions()))
            .toList(),
        work.reports(),
        work.chosenRater(),
        work.staleConsensus());
  }
}
