package org.preceptor.app.workflow.cases;

import java.util.List;
import java.util.stream.Stream;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.text.TypedDate;

/**
 * A case as a list shows it.
 *
 * @param duration of its video or, without one, of its features or labels; zero if it has none
 * @param analysed whether a model has produced anything for it
 * @param remarks every rater's comments and narrative, and the labels and notes of their marks
 * @param searchable all that a search looks through, as a {@link Names#key}
 */
public record CaseSummary(
    Case subject,
    Time duration,
    Status status,
    boolean analysed,
    List<String> remarks,
    String searchable) {
  public static CaseSummary of(CaseWork work, Time duration, boolean analysed) {
    return of(work, duration, analysed, Status.of(work));
  }

  public static CaseSummary of(CaseWork work, Time duration, boolean analysed, Status status) {
    Case subject = work.subject();
    Stream<String> reviewed =
        work.reviews().stream()
            .flatMap(
                each ->
                    Stream.concat(
                        work.marksBy(each.rater()).comments().stream().map(Comment::text),
                        Stream.of(each.narrative())));
    Stream<String> marked =
        work.marks().stream()
            .flatMap(each -> each.marks().withoutFeedback().marks().stream())
            .map(
                mark ->
                    mark.detail()
                        .note()
                        .map(note -> mark.label() + ": " + note)
                        .orElse(mark.label()))
            .distinct();
    List<String> remarks = Stream.concat(reviewed, marked).filter(text -> !text.isBlank()).toList();
    String searchable =
        String.join(
            " ",
            subject.label().text(),
            subject.trainee().orElse(""),
            subject.procedure().name(),
            subject.date().map(day -> day + " " + TypedDate.inWords(day)).orElse(""),
            subject.synthetic() ? "synthetic" : "",
            status.name(),
            String.join(" ", remarks));
    return new CaseSummary(subject, duration, status, analysed, remarks, Names.key(searchable));
  }

  /** How far people have come with a case. */
  public enum Status {
    /** Nobody has labelled or scored it. */
    NEW,
    /** It has phases, marks or an assessment, but nothing is signed. */
    STARTED,
    /** Only in a rater's queue: all that was asked of them is there, but is not signed. */
    DONE,
    /** Somebody has signed an assessment. */
    SIGNED;

    public static Status of(CaseWork work) {
      if (work.assessments().stream().anyMatch(Assessment::isSigned)) {
        return SIGNED;
      }
      boolean untouched =
          work.tracks().stream().allMatch(each -> each.track().isEmpty())
              && work.marks().stream().allMatch(each -> each.marks().isEmpty())
              && work.assessments().stream().allMatch(Assessment::isBlank);
      return untouched ? NEW : STARTED;
    }
  }
}
