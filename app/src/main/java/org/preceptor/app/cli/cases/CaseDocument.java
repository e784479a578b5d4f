package org.preceptor.app.cli.cases;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.preceptor.app.cli.terminal.Spelling;
import org.preceptor.app.workflow.train.ReferenceReport;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.BoundingBox;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.DraftReport;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.ScoreEvidence;
import org.preceptor.store.domain.Spot;
import org.preceptor.store.domain.Stroke;
import org.preceptor.store.domain.TimingFacts;
import org.preceptor.store.domain.timeline.Attention;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.facts.DraftCheck;

/** A case as {@code show --json} prints it. Scripts rely on these names: add, but never rename. */
record CaseDocument(
    String id,
    @Nullable Double duration,
    String procedure,
    Optional<String> trainee,
    boolean synthetic,
    List<TrackEntry> tracks,
    List<MarkEntry> marks,
    List<LookedEntry> lookedThrough,
    List<AttentionEntry> attention,
    List<AssessmentEntry> assessments,
    List<DebriefDocument.SelfEntry> selfAssessments,
    Optional<ReportEntry> report,
    Optional<TimingEntry> timing,
    String referenceReport) {

  record TrackEntry(
      String author,
      String kind,
      @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<String> begunFrom,
      List<SegmentEntry> segments,
      List<String> cautions) {}

  record SegmentEntry(String phase, double start, double end, OptionalDouble confidence) {}

  record MarkEntry(
      String author,
      String kind,
      String lane,
      String label,
      double start,
      Optional<Double> end,
      @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<BoundingBox> box,
      @JsonInclude(JsonInclude.Include.NON_ABSENT) OptionalDouble confidence,
      @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<String> severity,
      @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<String> note,
      @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<String> item,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) List<StrokeEntry> drawing,
      @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<String> begunFrom) {}

  record StrokeEntry(double time, String tool, String ink, List<Spot> path, String text) {
    static List<StrokeEntry> of(List<Stroke> drawing) {
      return drawing.stream()
          .map(
              s ->
                  new StrokeEntry(
                      s.moment().seconds(),
                      Spelling.of(s.tool()),
                      Spelling.of(s.ink()),
                      s.path(),
                      s.text()))
          .toList();
    }
  }

  record LookedEntry(
      String author,
      String kind,
      String lane,
      String label,
      String layer,
      List<RangeEntry> ranges) {}

  record AttentionEntry(
      double start,
      double end,
      Map<String, Double> phases,
      Map<String, Double> transitions,
      Map<String, Double> units) {}

  record AssessmentEntry(
      String rater,
      Map<String, OptionalInt> scores,
      OptionalInt overall,
      String narrative,
      List<CommentEntry> comments,
      List<RangeEntry> takeovers,
      Optional<DecisionEntry> draft,
      boolean signed,
      boolean sawModelOutput,
      DebriefDocument debrief) {}

  record CommentEntry(
      double time,
      Optional<Double> end,
      String kind,
      Optional<String> item,
      String text,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) List<StrokeEntry> drawing) {}

  record RangeEntry(double start, double end) {}

  record DecisionEntry(String model, String original, String outcome) {}

  record ReportEntry(
      String model,
      String text,
      Map<String, Double> scores,
      OptionalDouble overall,
      List<String> cautions,
      boolean withheld,
      List<GroundsEntry> grounds,
      List<DraftReport.Flag> flags) {}

  record GroundsEntry(
      Optional<String> item,
      Optional<ScoreEvidence.Interval> interval,
      List<MomentEntry> evidence) {}

  record MomentEntry(double start, double end, double effect) {}

  record TimingEntry(
      String source, Map<String, Double> durations, Optional<RangeEntry> longestPause) {}

  static CaseDocument of(CaseWork work, Time duration) {
    Case subject = work.subject();
    return new CaseDocument(
        subject.label().text(),
        seconds(duration),
        subject.procedure().id(),
        subject.trainee(),
        subject.synthetic(),
        work.allTracks().stream().map(each -> track(each, work.cautionsOf(each.author()))).toList(),
        work.allMarks().stream().flatMap(CaseDocument::marks).toList(),
        work.allMarks().stream().flatMap(CaseDocument::lookedThrough).toList(),
        work.latestPhaseRun().stream()
            .flatMap(run -> run.attention().stream())
            .map(CaseDocument::attention)
            .toList(),
        work.reviews().stream()
            .map(each -> assessment(each, work.marksBy(each.rater()), subject.rubric()))
            .toList(),
        DebriefDocument.SelfEntry.in(work),
        DraftCheck.latestReport(work).map(CaseDocument::report),
        TimingFacts.of(work).map(CaseDocument::timing),
        ReferenceReport.of(work.reference(), subject.rubric().scale()));
  }

  /** A case with neither video nor labels has an unknown length, not one of zero. */
  static @Nullable Double seconds(Time duration) {
    return duration.equals(Time.ZERO) ? null : duration.seconds();
  }

  private static TrackEntry track(AuthoredTrack track, List<String> cautions) {
    return new TrackEntry(
        track.author().name(),
        track.author().kind(),
        track.begunFrom().map(Author.Model::name),
        track.track().segments().stream()
            .map(
                s ->
                    new SegmentEntry(
                        s.phase(), s.start().seconds(), s.end().seconds(), s.confidence()))
            .toList(),
        cautions);
  }

  private static Stream<MarkEntry> marks(AuthoredMarks work) {
    Author author = work.author();
    return work.marks().marks().stream()
        .map(
            m ->
                new MarkEntry(
                    author.name(),
                    author.kind(),
                    m.lane(),
                    m.label(),
                    m.start().seconds(),
                    m.end().map(Time::seconds),
                    m.box(),
                    m.confidence(),
                    m.detail().severity().map(Spelling::of),
                    m.detail().note(),
                    m.detail().item(),
                    StrokeEntry.of(m.detail().drawing()),
                    m.detail().begunFrom().map(Author.Model::name)));
  }

  private static Stream<LookedEntry> lookedThrough(AuthoredMarks work) {
    Author author = work.author();
    return work.marks().coverage().stream()
        .map(
            c ->
                new LookedEntry(
                    author.name(),
                    author.kind(),
                    c.lane(),
                    c.label(),
                    Spelling.of(c.layer()),
                    c.ranges().stream().map(CaseDocument::range).toList()));
  }

  private static AttentionEntry attention(Attention weights) {
    return new AttentionEntry(
        weights.range().start().seconds(),
        weights.range().end().seconds(),
        weights.phases(),
        weights.transitions(),
        weights.units());
  }

  private static AssessmentEntry assessment(Assessment assessment, MarkSet marks, Rubric rubric) {
    Map<String, OptionalInt> scores = new LinkedHashMap<>();
    for (String item : rubric.itemNames()) {
      Optional.ofNullable(assessment.scores().get(item))
          .ifPresent(s -> scores.put(item, s.points()));
    }
    return new AssessmentEntry(
        assessment.rater().name(),
        scores,
        assessment.overall().map(Score::points).orElse(OptionalInt.empty()),
        assessment.narrative(),
        marks.comments().stream()
            .map(
                c ->
                    new CommentEntry(
                        c.time().seconds(),
                        c.end().map(Time::seconds),
                        Spelling.of(c.kind()),
                        c.item(),
                        c.text(),
                        StrokeEntry.of(c.drawing())))
            .toList(),
        marks.takeovers().stream().map(CaseDocument::range).toList(),
        assessment
            .decision()
            .map(d -> new DecisionEntry(d.model().name(), d.original(), Spelling.of(d.outcome()))),
        assessment.isSigned(),
        assessment.sawModelOutput(),
        DebriefDocument.of(assessment.debrief()));
  }

  private static ReportEntry report(DraftReport draft) {
    return new ReportEntry(
        draft.model().name(),
        draft.text(),
        draft.scores(),
        draft.overall(),
        draft.cautions(),
        draft.withheld(),
        draft.grounds().stream().map(CaseDocument::grounds).toList(),
        draft.flags());
  }

  private static GroundsEntry grounds(ScoreEvidence grounds) {
    return new GroundsEntry(
        grounds.item(),
        grounds.interval(),
        grounds.evidence().stream()
            .map(
                m ->
                    new MomentEntry(
                        m.range().start().seconds(), m.range().end().seconds(), m.effect()))
            .toList());
  }

  private static TimingEntry timing(TimingFacts facts) {
    Map<String, Double> durations = new LinkedHashMap<>();
    facts.durations().forEach((phase, time) -> durations.put(phase, time.seconds()));
    return new TimingEntry(
        facts.source().name(), durations, facts.longestPause().map(CaseDocument::range));
  }

  private static RangeEntry range(TimeRange range) {
    return new RangeEntry(range.start().seconds(), range.end().seconds());
  }
}
