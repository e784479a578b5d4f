package org.preceptor.app.ui.review.comments;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.preceptor.app.ui.review.assess.Form;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.MarkSet;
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

  String lane();

  /** What editing it is called in the history. */
  String step();

  MarkSet addedTo(MarkSet lane);

  MarkSet removedFrom(MarkSet lane);

  /** The rater's comments and takeovers, in order of time. */
  static List<PinnedNote> of(Form form) {
    return Stream.<PinnedNote>concat(
            form.marksIn(Lane.COMMENTS).comments().stream().map(Note::new),
            form.marksIn(Lane.OPERATOR).takeovers().stream().map(Takeover::new))
        .sorted(Comparator.comparing(PinnedNote::start))
        .toList();
  }

  /** A comment, which joins its lane only once it has words. */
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
      return new Note(
          new Comment(
              start, end, comment.kind(), comment.item(), comment.text(), comment.drawing()));
    }

    @Override
    public String lane() {
      return Lane.COMMENTS;
    }

    @Override
    public String step() {
      return "the change to your comments";
    }

    @Override
    public MarkSet addedTo(MarkSet lane) {
      return comment.text().isBlank() && comment.drawing().isEmpty()
          ? lane
          : lane.withComments(plus(lane.comments(), comment));
    }

    @Override
    public MarkSet removedFrom(MarkSet lane) {
      return lane.withComments(minus(lane.comments(), comment));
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
    public String lane() {
      return Lane.OPERATOR;
    }

    @Override
    public String step() {
      return "the change to the takeovers";
    }

    @Override
    public MarkSet addedTo(MarkSet lane) {
      return lane.withTakeovers(plus(lane.takeovers(), range));
    }

    @Override
    public MarkSet removedFrom(MarkSet lane) {
      return lane.withTakeovers(minus(lane.takeovers(), range));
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
