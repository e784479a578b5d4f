package org.preceptor.app.ui.review.comments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.app.ui.desk.Bench.RATER;
import static org.preceptor.store.domain.Comment.Kind.IMPROVE;
import static org.preceptor.store.domain.Comment.Kind.STRENGTH;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.app.ui.review.assess.OwnAssessment;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

class CommentsViewModelTest extends OnABench {
  private final ObjectProperty<Time> position = new SimpleObjectProperty<>(Time.ofSeconds(1));
  private CommentsViewModel model;
  private Case subject;

  @BeforeEach
  void openACaseOfFourSeconds() {
    OwnAssessment own = new OwnAssessment(bench.desk, save -> {});
    model =
        new CommentsViewModel(
            own, position, bench.desk.openCase().selection(), bench.services.notices());
    subject = bench.open(bench.add("one"));
  }

  @Test
  void aTakeoverThatIsLeftOpenEndsAtThePlayheadOrElseWithTheCase() {
    model.takeover();
    position.set(Time.ofSeconds(2));
    bench.open(subject);
    position.set(Time.ofSeconds(3));
    model.takeover();
    bench.open(bench.add("two"));

    assertThat(stored().takeovers())
        .containsExactly(TimeRange.ofSeconds(1, 2), TimeRange.ofSeconds(3, 4));
  }

  @Test
  void aCommentOnASelectedRangeIsKeptThoughItWasNeverFinished() {
    bench.desk.openCase().selection().set(Optional.of(TimeRange.ofSeconds(2, 3)));
    model.comment(IMPROVE);
    model.reword(IMPROVE, Optional.empty(), "Sl");
    model.reword(STRENGTH, Optional.of("Time and motion"), "Slow");
    bench.open(bench.add("two"));

    assertThat(stored().comments())
        .containsExactly(
            new Comment(
                Time.ofSeconds(2),
                Optional.of(Time.ofSeconds(3)),
                STRENGTH,
                Optional.of("Time and motion"),
                "Slow"));
    assertThat(model.editing().getValue()).isEmpty();
  }

  @Test
  void aCommentWithNoWordsIsNotKeptAndARemovedOneCanBePutBack() {
    model.comment(IMPROVE);
    model.comment(STRENGTH);
    model.reword(STRENGTH, Optional.empty(), "Here.");
    model.remove(model.marks().getValue().get(0));
    assertThat(stored().comments()).isEmpty();

    bench.desk.openCase().history().undo();
    assertThat(stored().comments())
        .containsExactly(Comment.at(Time.ofSeconds(1), STRENGTH, "Here."));
  }

  @Test
  void undoTakesBackATakeoverThatIsOpenOrEnded() {
    model.takeover();
    bench.desk.openCase().history().undo();
    assertThat(model.takeoverFrom().getValue()).isEmpty();

    model.takeover();
    position.set(Time.ofSeconds(2));
    model.takeover();
    bench.desk.openCase().history().undo();
    bench.desk.openCase().history().undo();
    assertThat(stored().takeovers()).isEmpty();
    assertThat(bench.notices()).endsWith("Undid the change to the takeovers.");
  }

  @Test
  void takeoversAreMarkedFromEitherEndAndJoinWhenTheyMeet() {
    model.takeover();
    position.set(Time.ZERO);
    model.takeover();
    bench.desk.openCase().selection().set(Optional.of(TimeRange.ofSeconds(2, 3)));
    model.takeover();
    assertThat(stored().takeovers())
        .containsExactly(TimeRange.ofSeconds(0, 1), TimeRange.ofSeconds(2, 3));

    model.edit(model.marks().getValue().get(1));
    model.move(Time.ofSeconds(3), Optional.of(Time.ofSeconds(2)));
    assertThat(model.problem().getValue()).isEqualTo("The end must come after the start.");
    model.move(Time.ofSeconds(0.5), Optional.of(Time.ofSeconds(99)));
    assertThat(model.editing().getValue())
        .hasValue(new PinnedNote.Takeover(TimeRange.ofSeconds(0, 4)));
    model.finish();
    assertThat(stored().takeovers()).containsExactly(TimeRange.ofSeconds(0, 4));
  }

  private MarkSet stored() {
    return bench.stored(subject).marksBy(RATER);
  }
}
