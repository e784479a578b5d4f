package org.preceptor.app.ui.review.marks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.app.ui.desk.Bench.RATER;
import static org.preceptor.store.domain.Comment.Kind.IMPROVE;
import static org.preceptor.store.domain.Comment.Kind.STRENGTH;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.app.ui.desk.SteadyFrames;
import org.preceptor.app.ui.kit.Gesture;
import org.preceptor.app.ui.review.assess.OwnAssessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.BoundingBox;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Coverage;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkDetail;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Severity;
import org.preceptor.store.domain.Spot;
import org.preceptor.store.domain.Stroke;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

class MarksViewModelTest extends OnABench {
  private static final LaneLabel BLEEDING = new LaneLabel(Lane.EVENTS, "Bleeding");
  private static final LaneLabel HOOK = new LaneLabel(Lane.INSTRUMENTS, "Hook");

  private final SteadyFrames playhead = new SteadyFrames();
  private MarksViewModel model;
  private PickerViewModel picker;
  private MarkLayerViewModel layer;
  private Case subject;

  @BeforeEach
  void openACaseOfFourSeconds() {
    OwnAssessment own = new OwnAssessment(bench.desk, save -> {});
    model = new MarksViewModel(bench.desk, own, playhead);
    picker = new PickerViewModel(bench.desk, model);
    layer = new MarkLayerViewModel(bench.desk, own, model, playhead);
    subject = bench.open(bench.add("one"));
    playhead.seek(Time.ofSeconds(1));
  }

  @Test
  void anEventFallsWhereItsKeyWentDownAndIsUndoneInOneStep() {
    picker.ask(false);
    playhead.seek(Time.ofSeconds(2));
    choose("B");
    picker.rate(Severity.MODERATE);
    assertThat(stored().marks())
        .containsExactly(
            Mark.at(BLEEDING, Time.ofSeconds(1))
                .withDetail(MarkDetail.NONE.withSeverity(Optional.of(Severity.MODERATE))));
    assertThat(picker.question().getValue()).isEmpty();

    model.relabel(stored().marks().get(0), "Bile spill");
    assertThat(stored().marks()).map(MarkWords::title).containsExactly("Bile spill, moderate");
    bench.desk.openCase().history().undo();
    bench.desk.openCase().history().undo();
    assertThat(stored().marks()).isEmpty();
  }

  @Test
  void stretchesOverlapAndABoxLeavesItsStretchAsItIs() {
    model.chosenLane().set(Lane.INSTRUMENTS);
    for (String key : List.of("H", "G", "H")) {
      picker.ask(true);
      choose(key);
      playhead.seek(model.now().plus(Time.ofSeconds(1)));
    }
    Mark stretch = Mark.over(HOOK, TimeRange.ofSeconds(1, 3));
    assertThat(model.open().starts().getValue()).map(Mark::label).containsExactly("Grasper");

    playhead.seek(Time.ofSeconds(2));
    model.edit(stretch);
    dragOverThePicture();
    model.finish();
    assertThat(stored().marks())
        .containsExactly(
            stretch,
            Mark.over(HOOK, TimeRange.ofSeconds(2, 3))
                .withBox(new BoundingBox(0.2, 0.1, 0.3, 0.5)));
  }

  @Test
  void aDrawingAloneKeepsACommentAndShowsForThreeSecondsFromItsFrame() {
    playhead.seek(Time.ofSeconds(0.4));
    model.comment(IMPROVE);
    dragOverThePicture();
    model.finish();
    assertThat(stored().comments().get(0).drawing())
        .map(Stroke::tool)
        .containsExactly(Stroke.Tool.ARROW);
    assertThat(layer.gesture().getValue()).isEmpty();
    assertThat(
            Stream.of(0.36, 0.4, 3.36, 3.4)
                .map(
                    time -> {
                      playhead.seek(Time.ofSeconds(time));
                      return layer.shown().getValue().strokes().size();
                    }))
        .containsExactly(0, 1, 1, 0);
  }

  @Test
  void adoptingLeavesAloneTheTimeThatTheRaterHasLookedThrough() {
    Author.Model drafter = new Author.Model("phases-1");
    TimeRange all = TimeRange.ofSeconds(0, 4);
    bench
        .store
        .work()
        .save(subject.id(), new PhaseRun(drafter, Track.EMPTY.set(all, "Preparation"), List.of()));
    bench
        .store
        .work()
        .save(
            subject.id(),
            new AuthoredMarks(
                drafter,
                new MarkSet(
                    List.of(Mark.over(HOOK, TimeRange.ofSeconds(1, 3))),
                    List.of(Coverage.of(HOOK, Mark.Layer.FLAGS, List.of(all))))));
    bench.open(subject);
    model.chosenLane().set(Lane.INSTRUMENTS);
    bench.desk.openCase().selection().set(Optional.of(TimeRange.ofSeconds(0, 2)));
    picker.switchLookedThrough();
    picker.adopt();

    assertThat(stored().marks())
        .containsExactly(Mark.over(HOOK, TimeRange.ofSeconds(2, 3)).adoptedFrom(drafter));
    assertThat(stored().lookedFor(HOOK, Mark.Layer.FLAGS).ranges()).containsExactly(all);
    assertThat(picker.lookedThrough(picker.lane().orElseThrow()).ranges())
        .containsExactly(TimeRange.ofSeconds(0, 2));
    picker.switchLookedThrough();
    picker.switchLookedThrough();
    assertThat(stored().coverage()).isEmpty();
  }

  @Test
  void aLabelOrALaneThatIsAddedOnTheSpotIsMarkedAndReachesOtherCases() {
    Case other = bench.add("two");
    bench
        .store
        .work()
        .save(
            other.id(),
            new AuthoredTrack(RATER, Track.EMPTY.set(TimeRange.ofSeconds(0, 1), "Preparation")));
    picker.ask(false);
    picker.addLabel("events", "Smoke");
    bench.settle();
    picker.ask(false);
    picker.addLabel("Anatomy", "Rouvière's sulcus");
    bench.settle();

    assertThat(bench.notices()).isEmpty();
    assertThat(stored().labels())
        .containsExactlyInAnyOrder(
            new LaneLabel(Lane.EVENTS, "Smoke"), new LaneLabel("anatomy", "Rouvière's sulcus"));
    // S is the bile spill's.
    assertThat(
            bench
                .stored(other)
                .subject()
                .procedure()
                .lane(Lane.EVENTS)
                .orElseThrow()
                .guide("Smoke")
                .key())
        .hasValue("m");
  }

  @Test
  void aTakeoverThatIsLeftOpenEndsAtThePlayheadOrElseWithTheCase() {
    takeover();
    playhead.seek(Time.ofSeconds(2));
    bench.open(subject);
    playhead.seek(Time.ofSeconds(3));
    takeover();
    bench.open(bench.add("two"));

    assertThat(stored().takeovers())
        .containsExactly(TimeRange.ofSeconds(1, 2), TimeRange.ofSeconds(3, 4));
  }

  @Test
  void aCommentOnASelectedRangeIsKeptThoughItWasNeverFinished() {
    bench.desk.openCase().selection().set(Optional.of(TimeRange.ofSeconds(2, 3)));
    model.comment(IMPROVE);
    reword(IMPROVE, Optional.empty(), "Sl");
    reword(STRENGTH, Optional.of("Time and motion"), "Slow");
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
    reword(STRENGTH, Optional.empty(), "Here.");
    model.remove(model.listed().getValue().get(0));
    assertThat(stored().comments()).isEmpty();

    bench.desk.openCase().history().undo();
    assertThat(stored().comments())
        .containsExactly(Comment.at(Time.ofSeconds(1), STRENGTH, "Here."));
  }

  @Test
  void undoTakesBackATakeoverThatIsOpenOrEnded() {
    takeover();
    bench.desk.openCase().history().undo();
    assertThat(model.open().starts().getValue()).isEmpty();

    takeover();
    playhead.seek(Time.ofSeconds(2));
    takeover();
    bench.desk.openCase().history().undo();
    bench.desk.openCase().history().undo();
    assertThat(stored().takeovers()).isEmpty();
    assertThat(bench.notices()).endsWith("Undid the change to the takeovers.");
  }

  @Test
  void takeoversAreMarkedFromEitherEndAndJoinWhenTheyMeet() {
    takeover();
    playhead.seek(Time.ZERO);
    takeover();
    bench.desk.openCase().selection().set(Optional.of(TimeRange.ofSeconds(2, 3)));
    takeover();
    assertThat(stored().takeovers())
        .containsExactly(TimeRange.ofSeconds(0, 1), TimeRange.ofSeconds(2, 3));

    model.edit(model.listed().getValue().get(1));
    model.retime(Time.ofSeconds(3), Optional.of(Time.ofSeconds(2)));
    assertThat(model.problem().getValue()).isEqualTo("The end must come after the start.");
    model.retime(Time.ofSeconds(0.5), Optional.of(Time.ofSeconds(99)));
    assertThat(model.editing().getValue())
        .hasValue(Mark.over(Lane.SUPERVISOR, TimeRange.ofSeconds(0, 4)));
    model.finish();
    assertThat(stored().takeovers()).containsExactly(TimeRange.ofSeconds(0, 4));
  }

  private void choose(String key) {
    picker.choose(picker.labelWithKey(key).orElseThrow());
  }

  private void dragOverThePicture() {
    Gesture gesture = layer.gesture().getValue().orElseThrow();
    gesture.press(new Spot(0.5, 0.1));
    gesture.drag(new Spot(0.2, 0.6));
    gesture.release();
  }

  private void takeover() {
    model.stretch(Lane.SUPERVISOR, model.now());
  }

  private void reword(Comment.Kind kind, Optional<String> item, String text) {
    model.change(
        mark ->
            mark.withLabel(kind.title()).withDetail(mark.detail().withItem(item).withNote(text)));
  }

  private MarkSet stored() {
    return bench.stored(subject).marksBy(RATER);
  }
}
