package org.preceptor.app.ui.review.marks;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.draw.timeline.TimeScale;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.ReviewSession;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.workflow.project.definitions.AddLabel;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Severity;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.TimeSet;

/** The questions that follow the key for a mark: what it is, and then how much it mattered. */
final class PickerViewModel {
  /** What is being asked. */
  sealed interface Question {}

  /** {@code time} is when the key went down, since the video plays on meanwhile. */
  record WhichLabel(Time time, boolean stretch) implements Question {}

  record HowSevere(Mark mark) implements Question {}

  private final OptionalProperty<Question> question = new OptionalProperty<>();
  private final Desk desk;
  private final MarksViewModel marks;

  PickerViewModel(Desk desk, MarksViewModel marks) {
    this.desk = desk;
    this.marks = marks;
    desk.openCase().sitting().subscribe((was, now) -> question.clear());
    desk.openCase().signed().subscribe((was, now) -> question.clear());
    desk.openCase().history().beforeStepping(question::clear);
  }

  ObservableValue<Optional<Question>> question() {
    return question;
  }

  /** The procedure's own lanes. */
  List<Lane> lanes() {
    return marks.procedure().map(Procedure::lanes).orElse(List.of());
  }

  /** The one whose labels are on offer. */
  Optional<Lane> lane() {
    return marks.lane(marks.chosenLane().get()).or(() -> lanes().stream().findFirst());
  }

  void turn(int lanesOn) {
    lane()
        .map(lane -> Math.floorMod(lanes().indexOf(lane) + lanesOn, lanes().size()))
        .ifPresent(index -> marks.chosenLane().set(lanes().get(index).id()));
  }

  void ask(boolean stretch) {
    if (marks.admitsEdit()) {
      marks.finish();
      question.put(new WhichLabel(marks.now(), stretch));
    }
  }

  /** What choosing a label will mark. */
  String heading(WhichLabel asked) {
    return selection()
        .map(range -> "Mark " + range.clock() + " as")
        .orElse((asked.stretch ? "Start or end a stretch at " : "Mark ") + asked.time.clock());
  }

  Optional<LaneLabel> labelWithKey(String legend) {
    return lane()
        .flatMap(
            lane ->
                lane.laneLabels().stream()
                    .filter(
                        each ->
                            legend.equalsIgnoreCase(lane.guide(each.label()).key().orElse(null)))
                    .findFirst());
  }

  void choose(LaneLabel what) {
    if (!(question.get().orElse(null) instanceof WhichLabel asked)) {
      return;
    }
    marks.chosenLane().set(what.lane());
    Optional<Mark> made =
        asked.stretch ? marks.stretch(what, asked.time) : Optional.of(marks.mark(what, asked.time));
    Lane lane = marks.lane(what.lane()).orElseThrow();
    question.set(made.filter(any -> lane.takesSeverity()).map(HowSevere::new));
    made.filter(mark -> !lane.takesSeverity() && lane.takesBox() && mark.end().isEmpty())
        .ifPresent(marks::edit);
  }

  /** Ends an open stretch at the playhead. */
  void end(LaneLabel what) {
    ask(true);
    choose(what);
  }

  void rate(Severity severity) {
    justMade()
        .ifPresent(
            mark -> {
              Mark rated = mark.withDetail(mark.detail().withSeverity(Optional.of(severity)));
              marks.replace(mark, rated);
              marks.finish();
            });
    close();
  }

  /** Opens the mark that was just made in the editor. */
  void annotate() {
    Optional<Mark> made = justMade();
    close();
    made.ifPresent(marks::edit);
  }

  void close() {
    question.clear();
  }

  /** The selection, or else all the case. */
  TimeRange target() {
    return selection().orElseGet(() -> TimeScale.wholeOf(marks.duration()));
  }

  TimeSet lookedThrough(Lane lane) {
    return LaneEdits.lookedThrough(marks.in(lane.id()), lane);
  }

  void switchLookedThrough() {
    lane().ifPresent(lane -> marks.switchLookedThrough(lane, target()));
    marks.takeSelection();
    close();
  }

  void adopt() {
    lane().ifPresent(lane -> marks.adopt(lane.id(), any -> true, marks.takeSelection()));
    close();
  }

  /** Adds a label to the lane of that name, which may be new too, and then chooses it. */
  void addLabel(String laneName, String label) {
    Optional<Question> asked = question.get();
    Optional<ReviewSession> sitting = desk.openCase().sitting().getValue();
    if (sitting.isEmpty()) {
      return;
    }
    CaseId id = sitting.get().subject().id();
    AddLabel adding = new AddLabel(desk.project(), sitting.get().rater());
    Background inOrder = desk.services().inOrder();
    inOrder.call(
        () -> adding.to(id, laneName, label),
        added -> {
          desk.openCase().reload(id);
          inOrder.run(
              () -> {},
              () -> {
                if (question.get().equals(asked)) {
                  choose(added);
                }
              });
        });
  }

  private Optional<Mark> justMade() {
    return question.get().orElse(null) instanceof HowSevere asked
        ? Optional.of(asked.mark)
        : Optional.empty();
  }

  private Optional<TimeRange> selection() {
    return desk.openCase().selection().get();
  }
}
