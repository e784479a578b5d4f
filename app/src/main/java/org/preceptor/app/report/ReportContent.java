package org.preceptor.app.report;

import static java.util.stream.Collectors.joining;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseDetails;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.DraftDecision;
import org.preceptor.store.domain.DraftReport;
import org.preceptor.store.domain.TimingFacts;
import org.preceptor.store.domain.history.SignedReport;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.facts.CaseFacts;
import org.preceptor.store.facts.DraftCheck;

/**
 * All that a report says, already in words, so that a template only has to lay it out.
 *
 * @param drafts models' words that are not also a narrative, word for word
 */
record ReportContent(
    String title,
    String procedure,
    boolean synthetic,
    List<Fact> facts,
    List<RaterSummary> summaries,
    @Nullable String difficulty,
    String rubric,
    String rubricSource,
    @Nullable FigureTable scores,
    List<Narrative> narratives,
    List<Passage> reflection,
    @Nullable FigureTable autonomy,
    List<CheckFindings> checks,
    String checksSource,
    List<Remark> events,
    boolean hasTimeline,
    @Nullable String takeovers,
    List<String> timelineCautions,
    @Nullable FigureTable durations,
    @Nullable String pause,
    @Nullable FigureTable instruments,
    List<Remark> remarks,
    List<Draft> drafts,
    List<String> cautions,
    List<Fact> signatures,
    @Nullable String amendment,
    boolean sealedLate) {
  private static final DateTimeFormatter DAY =
      DateTimeFormatter.ofPattern("d MMMM uuuu", Locale.UK);
  private static final DateTimeFormatter MINUTE =
      DateTimeFormatter.ofPattern("d MMMM uuuu, HH:mm O", Locale.UK);

  record Fact(String name, String value) {}

  record Narrative(String rater, String status, List<Passage> words, @Nullable String origin) {}

  record Draft(String model, String standing, List<Passage> words) {}

  /** The marks that are {@code filmed} have a clip, in that order, among the page's videos. */
  static ReportContent of(Report report, List<ReportedMark> filmed) {
    CaseWork work = report.work();
    Case subject = work.subject();
    List<Assessment> assessments = work.reviews();
    Optional<DraftReport> draft = work.latestReport().filter(each -> isFitToPrint(each, work));
    List<TimeRange> takeovers = work.reference().takeovers();
    List<Remark> remarks = Remark.comments(report, filmed);
    List<Remark> events = Remark.events(report, filmed);
    boolean hasPhases = !FigureTable.drawn(work).isEmpty();
    return new ReportContent(
        subject.label().text(),
        subject.procedure().name(),
        subject.synthetic(),
        facts(subject),
        RaterSummary.all(work),
        difficulty(subject).orElse(null),
        subject.rubric().name() + ", " + subject.rubric().scale(),
        subject.rubric().source(),
        RatingTables.scores(work, draft).orElse(null),
        assessments.stream().map(each -> narrative(each, report.zone())).toList(),
        Passage.of(RatingTables.selfAssessment(work).reflection()),
        RatingTables.autonomy(work).orElse(null),
        CheckFindings.all(report),
        subject.procedure().describedBy(),
        events,
        hasPhases
            || !work.phaseRuns().isEmpty()
            || !takeovers.isEmpty()
            || !remarks.isEmpty()
            || !events.isEmpty(),
        takeovers.isEmpty() ? null : takeovers(takeovers),
        work.phaseRuns().stream().flatMap(run -> run.caution().stream()).toList(),
        hasPhases ? FigureTable.durations(work) : null,
        TimingFacts.of(work).map(facts -> facts.origin() + ". " + facts.pause()).orElse(null),
        FigureTable.instruments(work).orElse(null),
        remarks,
        drafts(work, draft),
        draft.stream().flatMap(each -> cautions(each, work)).toList(),
        assessments.stream().flatMap(each -> signature(each, report.zone()).stream()).toList(),
        report.seal().flatMap(seal -> amendment(seal, work)).orElse(null),
        report.seal().filter(SignedReport::sealedLate).isPresent());
  }

  boolean hasReflection() {
    return !reflection.isEmpty();
  }

  boolean hasEvents() {
    return !events.isEmpty();
  }

  /** Whether any of Preceptor's own anchors is printed, as against a rubric's or a procedure's. */
  boolean hasOwnAnchors() {
    return difficulty != null
        || events.stream().anyMatch(each -> each.severity() != null)
        || summaries.stream()
            .flatMap(each -> each.headlines().stream())
            .anyMatch(each -> each.name().equals(Headline.AUTONOMY));
  }

  boolean hasRemarks() {
    return !remarks.isEmpty();
  }

  /** Each names its model, since an accepted draft is printed far from them. */
  private static Stream<String> cautions(DraftReport draft, CaseWork work) {
    Stream<String> flags =
        Stream.concat(
                draft.flags().stream(),
                new DraftCheck(CaseFacts.of(work)).flags(draft.text()).stream())
            .map(flag -> "“%s” may be wrong. %s".formatted(flag.sentence(), flag.reason()));
    return Stream.concat(draft.cautions().stream(), flags)
        .map(caution -> "About the draft by " + draft.model().name() + ": " + caution);
  }

  /** The signer is named as in the work that is shown, which may be by a pseudonym. */
  private static Optional<String> amendment(SignedReport seal, CaseWork work) {
    String signer =
        work.assessments().stream()
            .filter(each -> each.signedAt().equals(Optional.of(seal.signedAt())))
            .map(each -> each.rater().name())
            .findFirst()
            .orElse("its rater");
    return seal.amends().stream()
        .max(Comparator.naturalOrder())
        .map(
            last ->
                "Amended report. It replaces the one that %s signed on %s."
                    .formatted(signer, MINUTE.format(last.atZone(seal.zone()))));
  }

  private static List<Fact> facts(Case subject) {
    List<Fact> facts = new ArrayList<>();
    subject.trainee().ifPresent(name -> facts.add(new Fact("Trainee", name)));
    subject
        .details()
        .trainingYear()
        .ifPresent(year -> facts.add(new Fact("Training year", "" + year)));
    facts.add(new Fact("Case", subject.label().text()));
    subject.date().ifPresent(day -> facts.add(new Fact("Date", DAY.format(day))));
    facts.add(new Fact("Video", subject.hasVideo() ? subject.duration().clock() : "none"));
    return facts;
  }

  private static Optional<String> difficulty(Case subject) {
    return subject.details().difficulty().stream()
        .mapToObj(
            level ->
                "%d of %d. %s"
                    .formatted(
                        level,
                        CaseDetails.DIFFICULTIES.max(),
                        CaseDetails.DIFFICULTY_ANCHORS.get(level - 1)))
        .findFirst();
  }

  private static Narrative narrative(Assessment assessment, ZoneId zone) {
    String status =
        assessment.rater() instanceof Author.Generator
            ? "Generated with the synthetic case. No person wrote this."
            : assessment
                .signedAt()
                .map(at -> "Signed on " + DAY.format(at.atZone(zone)) + ".")
                .orElse("Not signed.");
    return new Narrative(
        assessment.rater().name(),
        status
            + (assessment.sawModelOutput() ? " Scored after seeing a model's draft." : "")
            + (assessment.isTemplated() ? " Drafted from the case's facts by a template." : ""),
        Passage.of(assessment.narrative()),
        assessment.decision().map(ReportContent::origin).orElse(null));
  }

  private static String origin(DraftDecision decision) {
    String model = decision.model().name();
    return switch (decision.outcome()) {
      case ACCEPTED -> "Drafted by the model " + model + ", and accepted unchanged by the rater.";
      case EDITED -> "Edited by the rater from a draft by the model " + model + ", given below.";
      case DISCARDED -> "The rater read a draft by the model " + model + " and discarded it.";
    };
  }

  private static String takeovers(List<TimeRange> ranges) {
    return "The supervisor took over at %s (%s in all)."
        .formatted(
            ranges.stream().map(TimeRange::clock).collect(joining(", ")),
            ranges.stream().map(TimeRange::length).reduce(Time.ZERO, Time::plus).clock());
  }

  private static List<Draft> drafts(CaseWork work, Optional<DraftReport> latest) {
    Stream<Draft> edited =
        decisions(work)
            .filter(each -> each.outcome() == DraftDecision.Outcome.EDITED)
            .map(
                each ->
                    new Draft(
                        each.model().name(),
                        "This is how it read before the rater edited it.",
                        Passage.of(each.original())));
    Stream<Draft> undecided =
        latest.stream()
            .filter(draft -> decisions(work).noneMatch(each -> each.isAbout(draft)))
            .map(
                each ->
                    new Draft(
                        each.model().name(),
                        "No person has signed it, and it may be wrong.",
                        Passage.of(each.text())));
    return Stream.concat(edited, undecided).distinct().toList();
  }

  /** A draft that is withheld or was turned down reaches the trainee only if a rater took it up. */
  private static boolean isFitToPrint(DraftReport draft, CaseWork work) {
    List<DraftDecision> made = decisions(work).filter(each -> each.isAbout(draft)).toList();
    return made.isEmpty() ? !draft.withheld() : made.stream().anyMatch(DraftDecision::isAdopted);
  }

  private static Stream<DraftDecision> decisions(CaseWork work) {
    return work.assessments().stream().flatMap(each -> each.decision().stream());
  }

  private static Optional<Fact> signature(Assessment assessment, ZoneId zone) {
    return assessment
        .signedAt()
        .map(at -> new Fact(assessment.rater().name(), MINUTE.format(at.atZone(zone))));
  }
}
