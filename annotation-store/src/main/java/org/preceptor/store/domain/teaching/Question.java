package org.preceptor.store.domain.teaching;

import java.util.Optional;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.Track;

/** A moment of a case at which a quiz stops to ask the class. */
public record Question(Time moment, Kind kind, Optional<Own> own) {
  /** The teacher's own words. */
  public record Own(String question, String answer) {
    private static final int LONGEST_ANSWER = 400;

    public Own {
      question = Names.checked(question, "A question");
      answer = LessonText.atMost(LONGEST_ANSWER, Names.tidy(answer), "An answer is");
      if (answer.isEmpty()) {
        throw new BadInputException("A question needs an answer.");
      }
    }
  }

  /** What is asked. */
  public enum Kind {
    WHICH_PHASE("Which phase is this?"),
    WHAT_NEXT("What comes next?"),
    OWN("The teacher's own question");

    private final String words;

    Kind(String words) {
      this.words = words;
    }

    public String words() {
      return words;
    }
  }

  public Question {
    if (own.isPresent() != (kind == Kind.OWN)) {
      throw new IllegalArgumentException("Only the teacher's own question has its own words");
    }
  }

  /** One that the phases answer. */
  public Question(Time moment, Kind kind) {
    this(moment, kind, Optional.empty());
  }

  public static Question of(Time moment, String question, String answer) {
    return new Question(moment, Kind.OWN, Optional.of(new Own(question, answer)));
  }

  /** What is asked, as it was written. */
  public String words() {
    return own.map(Own::question).orElse(kind.words());
  }

  /** The stretch of the phase that answers it, unless the track does not say. */
  public Optional<Segment> answerIn(Track track) {
    Optional<Segment> now = track.at(moment);
    return kind == Kind.WHICH_PHASE
        ? now
        : track.segments().stream()
            .filter(later -> later.start().isAfter(moment))
            .filter(later -> now.filter(each -> each.phase().equals(later.phase())).isEmpty())
            .findFirst();
  }
}
