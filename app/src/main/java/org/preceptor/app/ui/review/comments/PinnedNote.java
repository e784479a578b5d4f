package org.preceptor.app.ui.review.comments;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/** Something that the rater has pinned to the case's clock. */
sealed interface PinnedNote {
  Time start();

  Optional<Time> end();

  /** Its time, its kind and its words, as a screen reader says them. */
  String spoken();

  /** The same at other times. */
  PinnedNote moved(Time start, Optional<Time> end);

  Assessment addedTo(Assessment assessment);

  Assessment removedFrom(Assessment assessment);

  /** An assessment's marks, in order of time. */
  static List<PinnedNote> of(Assessment assessment) {
    return Stream.<PinnedNote>concat(
            assessment.comments().stream().map(Note::new),
            assessment.takeovers().stream().map(Takeover::new))
        .sorted(Comparator.comparing(PinnedNote::start))
        .toList();
  }

  /** A comment, which joins the assessment only once it has words. */
  record Note(Comment comment) implements PinnedNote {
    @Override
    public Time start() {
      return comment.time();
    }

    @Override
    public Optional<Time> end() {
      return comment.end();
    }

    @Override
    public String spoken() {
      return comment.clock() + ", " + comment.kind().title() + ": " + comment.text();
    }

    @Override
    public PinnedNote moved(Time start, Optional<Time> end) {
      return new Note(new Comment(start, end, comment.kind(), comment.item(), comment.text()));
    }

    @Override
    public Assessment addedTo(Assessment assessment) {
      return comment.text().isBlank()
          ? assessment
          : assessment.withComments(plus(assessment.comments(), comment));
    }

    @Override
    public Assessment removedFrom(Assessment assessment) {
      return assessment.withComments(minus(assessment.comments(), comment));
    }
  }

  /** A stretch in which the supervisor operated. */
  record Takeover(TimeRange range) implements PinnedNote {
    static final String TITLE = "Supervisor took over";

    @Override
    public Time start() {
      return range.start();
    }

    @Override
    public Optional<Time> end() {
      return Optional.of(range.end());
    }

    @Override
    public String spoken() {
      return range.clock() + ", " + TITLE;
    }

    @Override
    public PinnedNote moved(Time start, Optional<Time> end) {
      return new Takeover(new TimeRange(start, end.orElse(range.end())));
    }

    @Override
    public Assessment addedTo(Assessment assessment) {
      return assessment.withTakeovers(plus(assessment.takeovers(), range));
    }

    @Override
    public Assessment removedFrom(Assessment assessment) {
      return assessment.withTakeovers(minus(assessment.takeovers(), range));
    }
  }

  private static <T> List<T> plus(List<T> list, T element) {
    return Stream.concat(list.stream(), Stream.of(element)).toList();
  }

  /** Takes out one, where two are alike. */
  private static <T> List<T> minus(List<T> list, T element) {
    List<T> rest = new ArrayList<>(list);
    rest.remove(element);
    return rest;
  }
}
