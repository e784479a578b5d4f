package org.preceptor.app.workflow.benchmark.release;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.Track;

/** One case of a release, as a line of JSON. Times are in seconds. */
record ReleaseRecord(
    String id,
    boolean synthetic,
    Optional<String> trainee,
    double duration,
    List<Video> videos,
    List<Span> phases,
    List<Points> scores,
    OptionalDouble overall,
    String report,
    Optional<String> agreedNarrative,
    List<Narrative> narratives,
    List<Marking> tracks,
    List<Rating> assessments,
    List<MarkRecords.Marked> marks,
    List<MarkRecords.Looked> looked,
    List<MarkRecords.Takeover> takeovers,
    List<MarkRecords.OfRater> marksByRater) {

  record Video(String file, String fingerprint, double duration) {}

  record Span(String phase, double start, double end) {
    static List<Span> in(Track track) {
      return track.segments().stream()
          .map(each -> new Span(each.phase(), each.start().seconds(), each.end().seconds()))
          .toList();
    }
  }

  /** With no score, the item was not assessable. */
  record Points(String item, OptionalDouble score) {}

  record Narrative(String rater, boolean assisted, String text) {}

  record Marking(String rater, boolean assisted, List<Span> phases) {}

  record Rating(
      String rater,
      boolean assisted,
      boolean signed,
      List<Points> scores,
      OptionalDouble overall,
      String narrative,
      List<Remark> comments,
      DebriefRecord debrief) {}

  record Remark(
      double time,
      OptionalDouble end,
      String kind,
      Optional<String> item,
      String text,
      List<MarkRecords.Drawn> drawing) {}

  static ReleaseRecord of(CaseWork work, Naming naming) {
    Case subject = work.subject();
    Reference reference = work.reference();
    Narratives written = new Narratives(work);
    return new ReleaseRecord(
        naming.of(subject),
        subject.synthetic(),
        naming.traineeOf(subject),
        work.duration().seconds(),
        subject.parts().stream()
            .map(part -> new Video(naming.of(part), part.fingerprint(), part.duration().seconds()))
            .toList(),
        Span.in(reference.track()),
        reference.scores().entrySet().stream()
            .map(each -> new Points(each.getKey(), OptionalDouble.of(each.getValue())))
            .toList(),
        reference.overall(),
        naming.within(written.reference()),
        written.agreed().map(naming::within),
        written.raters().stream()
            .map(
                each ->
                    new Narrative(
                        naming.of(each.rater()),
                        each.isAssisted(),
                        naming.within(written.of(each))))
            .toList(),
        work.withoutSlips().tracks().stream()
            .filter(each -> !each.track().isEmpty())
            .map(
                each ->
                    new Marking(
                        naming.of(each.author()),
                        each.begunFrom().isPresent(),
                        Span.in(each.track())))
            .toList(),
        work.withoutSlips().reviews().stream()
            .map(each -> rating(each, work.marksBy(each.rater()), naming))
            .toList(),
        MarkRecords.Marked.in(reference.marks(), naming),
        MarkRecords.Looked.in(reference.marks()),
        MarkRecords.Takeover.in(reference.takeovers()),
        MarkRecords.OfRater.in(work, naming));
  }

  /** As the lines spell one of a fixed set of values. */
  static String word(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }

  private static Rating rating(Assessment assessment, MarkSet marks, Naming naming) {
    return new Rating(
        naming.of(assessment.rater()),
        assessment.isAssisted(),
        assessment.isSigned(),
        assessment.scores().entrySet().stream()
            .map(each -> new Points(each.getKey(), points(Stream.of(each.getValue()))))
            .toList(),
        points(assessment.overall().stream()),
        naming.within(assessment.untemplated()),
        marks.comments().stream().map(each -> remark(each, naming)).toList(),
        DebriefRecord.of(assessment.debrief(), naming));
  }

  private static Remark remark(Comment comment, Naming naming) {
    return new Remark(
        comment.time().seconds(),
        comment.end().stream().mapToDouble(Time::seconds).findFirst(),
        word(comment.kind()),
        comment.item(),
        naming.within(comment.text()),
        MarkRecords.Drawn.in(comment.drawing(), naming));
  }

  private static OptionalDouble points(Stream<Score> score) {
    return score.flatMapToInt(each -> each.points().stream()).asDoubleStream().findFirst();
  }
}
