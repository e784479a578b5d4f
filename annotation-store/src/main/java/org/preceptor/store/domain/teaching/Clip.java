package org.preceptor.store.domain.teaching;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * A stretch of a case, as a lesson shows it.
 *
 * @param title for the audience; it may be empty
 * @param notes for the speaker
 * @param questions in order of time, and only those that lie within the range
 */
public record Clip(
    CaseId subject, TimeRange range, String title, String notes, List<Question> questions)
    implements LessonItem {

  public Clip {
    title = LessonText.title(title);
    notes = LessonText.notes(notes);
    questions =
        questions.stream()
            .filter(each -> range.contains(each.moment()))
            .distinct()
            .sorted(Comparator.comparing(Question::moment))
            .toList();
  }

  /** A clip with no notes or questions yet. */
  public static Clip of(CaseId subject, TimeRange range, String title) {
    return new Clip(subject, range, title, "", List.of());
  }

  /** All of a case that has a video. */
  public static Clip whole(Case subject) {
    return of(subject.id(), new TimeRange(Time.ZERO, subject.duration()), "");
  }

  public Clip withRange(TimeRange other) {
    return new Clip(subject, other, title, notes, questions);
  }

  @Override
  public List<Clip> clips() {
    return List.of(this);
  }

  @Override
  public Time length() {
    return range.length();
  }

  @Override
  public List<String> texts() {
    return questions.stream()
        .flatMap(each -> each.own().stream())
        .flatMap(own -> Stream.of(own.question(), own.answer()))
        .toList();
  }

  @Override
  public Clip withTitle(String other) {
    return new Clip(subject, range, other, notes, questions);
  }

  @Override
  public Clip withNotes(String other) {
    return new Clip(subject, range, title, other, questions);
  }

  public Clip withQuestions(List<Question> others) {
    return new Clip(subject, range, title, notes, others);
  }

  /** With one more question, in place of any other at its moment. */
  public Clip asking(Question question) {
    return withQuestions(
        Stream.concat(
                questions.stream().filter(each -> !each.moment().equals(question.moment())),
                Stream.of(question))
            .toList());
  }
}
