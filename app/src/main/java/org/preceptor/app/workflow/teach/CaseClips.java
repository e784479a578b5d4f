package org.preceptor.app.workflow.teach;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.preceptor.app.draw.timeline.PhaseLook;
import org.preceptor.app.workflow.cases.CaseSummary;
import org.preceptor.app.workflow.teach.ClipSearch.Found;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkDetail;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Severity;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/** What a query finds in one case. */
final class CaseClips {
  private static final int LONGEST_TITLE = 80;
  private static final int LONGEST_NOTES = 5000;

  private final CaseWork work;
  private final Case subject;
  private final ClipQuery query;
  private final OptionalDouble score;
  private final List<Segment> visits;

  /** Without what its marks say, since those are found one by one. */
  private final String details;

  CaseClips(CaseWork work, ClipQuery query, OptionalDouble score) {
    this.work = work;
    this.subject = work.subject();
    this.query = query;
    this.score = score;
    visits =
        Staging.phasesOf(work).visits().stream()
            .filter(
                each -> subject.procedure().phase(each.phase()).filter(query::admits).isPresent())
            .toList();
    details =
        searchable(
            work.withMarks(
                work.marks().stream()
                    .map(each -> each.map(all -> all.in(Lane.COMMENTS)))
                    .toList()));
  }

  Stream<Found> found() {
    return switch (query.source()) {
      case PHASES -> phasesAndMarks();
      case MARKS -> marks(mark -> query.admits(wording(mark) + " " + identity()));
      case COMMENTS -> comments();
      case CASES -> whole();
    };
  }

  /** Words that name a phase or a mark give just that. Any others give all the case's phases. */
  private Stream<Found> phasesAndMarks() {
    List<Found> named =
        Stream.concat(
                phases(name -> query.names(name, details)),
                marks(mark -> query.names(wording(mark), details)))
            .sorted(Comparator.comparing(each -> each.clip().range().start()))
            .toList();
    boolean asksForAPhase =
        query.phase().isEmpty()
            && subject.procedure().phases().stream()
                .anyMatch(phase -> query.names(phase.name(), details));
    return named.isEmpty() && !asksForAPhase && query.admits(details)
        ? phases(any -> true)
        : named.stream();
  }

  private Stream<Found> phases(Predicate<String> wanted) {
    boolean draft = work.reference().track().isEmpty();
    return visits.stream()
        .flatMap(
            each -> {
              String name = PhaseLook.of(subject.procedure(), each.phase()).name();
              return wanted.test(name) ? clip(each.range(), name, "", draft) : Stream.empty();
            });
  }

  private Stream<Found> marks(Predicate<Mark> wanted) {
    // A case may have many thousands of marks, but few wordings.
    Map<String, Boolean> verdicts = new HashMap<>();
    return MarkedStretch.in(
            work,
            mark ->
                verdicts.computeIfAbsent(wording(mark), any -> wanted.test(mark))
                    && isInThePhase(mark.range()))
        .stream()
        .flatMap(
            each ->
                clip(
                    each.range(),
                    shortened(each.title(), Names.MAX_LENGTH - 1),
                    String.join("\n", each.notes()),
                    each.draftBy().isPresent()));
  }

  private Stream<Found> comments() {
    return work.allComments().stream()
        .filter(
            comment ->
                query.phase().isEmpty()
                    || visits.stream().anyMatch(each -> each.range().contains(comment.time())))
        .filter(
            comment ->
                query.admits(String.join(" ", comment.text(), comment.kind().title(), identity())))
        .sorted(Comparator.comparing(Comment::time))
        .flatMap(
            comment ->
                clip(
                    comment.range().orElseGet(() -> around(comment.time())),
                    shortened(Names.tidy(comment.text().replaceAll("\\p{Cc}", " ")), LONGEST_TITLE),
                    comment.text(),
                    false));
  }

  private Stream<Found> whole() {
    return query.admits(searchable(work)) && (query.phase().isEmpty() || !visits.isEmpty())
        ? clip(Clip.whole(subject).range(), subject.procedure().name(), "", false)
        : Stream.empty();
  }

  private boolean isInThePhase(TimeRange range) {
    return query.phase().isEmpty()
        || visits.stream().anyMatch(each -> each.range().within(range).isPresent());
  }

  private String identity() {
    return subject.label().text() + " " + subject.trainee().orElse("");
  }

  private Stream<Found> clip(TimeRange range, String title, String notes, boolean draft) {
    return TimeRange.between(range.start(), range.end().min(subject.duration()))
        .map(shown -> Clip.of(subject.id(), shown, title))
        .map(clip -> clip.withNotes(shortened(notes.strip(), LONGEST_NOTES)))
        .map(clip -> new Found(subject, clip, score, draft))
        .stream();
  }

  private static TimeRange around(Time moment) {
    Time margin = MarkedStretch.MARGIN;
    return new TimeRange(moment.minus(margin.min(moment)), moment.plus(margin));
  }

  private static String searchable(CaseWork work) {
    return CaseSummary.of(work, work.duration(), false).searchable();
  }

  private static String wording(Mark mark) {
    MarkDetail detail = mark.detail();
    return String.join(
        " ",
        mark.label(),
        detail.severity().map(Severity::title).orElse(""),
        detail.note().orElse(""));
  }

  /** Between words, since half a name would no longer be known for one. */
  private static String shortened(String text, int most) {
    return text.length() <= most
        ? text
        : text.substring(0, Math.max(0, text.lastIndexOf(' ', most))) + "…";
  }
}
