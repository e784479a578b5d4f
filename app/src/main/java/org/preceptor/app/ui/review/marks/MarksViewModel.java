package org.preceptor.app.ui.review.marks;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.draw.timeline.TimeScale;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.OpenCase;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.ui.review.assess.Form;
import org.preceptor.app.ui.review.assess.OwnAssessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BoundingBox;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkDetail;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * The rater's marks in every lane, and the one being edited. Each change is saved as it is made.
 */
public final class MarksViewModel {
  /** How long a box that is drawn on one frame stands for. Training samples no faster. */
  private static final Time BOX_LASTS = Time.ofSeconds(1);

  private final OptionalProperty<Mark> editing = new OptionalProperty<>();
  private final StringProperty problem = new SimpleStringProperty("");
  private final StringProperty chosenLane = new SimpleStringProperty(Lane.EVENTS);
  private final OwnAssessment own;
  private final OpenCase openCase;
  private final Playhead playhead;
  private final OpenStretches open;

  public MarksViewModel(Desk desk, OwnAssessment own, Playhead playhead) {
    this.own = own;
    this.openCase = desk.openCase();
    this.playhead = playhead;
    open = new OpenStretches(own.history());
    own.beforeLeaving(() -> closeStretches().forEach(desk.services().notices()::goodNews));
    own.history().beforeStepping(this::finish);
    own.form()
        .subscribe(
            (was, now) -> {
              if (now.map(form -> form.assessment().isSigned()).orElse(true)) {
                editing.clear();
                open.dropAll();
              }
            });
  }

  /** The rater's marks in a lane, as they stand. */
  public MarkSet in(String laneId) {
    return own.form().getValue().map(form -> form.marksIn(laneId)).orElse(MarkSet.EMPTY);
  }

  public Optional<Lane> lane(String laneId) {
    return procedure().flatMap(procedure -> procedure.lane(laneId));
  }

  public boolean admitsEdit() {
    return own.admitsEdit();
  }

  public void edit(Mark mark) {
    finish();
    editing.set(Optional.of(mark).filter(any -> own.admitsEdit()));
  }

  public void relabel(Mark mark, String label) {
    editAtOnce(mark, lane -> LaneEdits.with(lane.without(mark), mark.withLabel(label)));
  }

  public void move(Mark mark, Time start, Optional<Time> end) {
    editAtOnce(mark, lane -> LaneEdits.with(lane.without(mark), LaneEdits.moved(mark, start, end)));
  }

  public void remove(Mark mark) {
    editAtOnce(mark, lane -> lane.without(mark));
  }

  /** Copies some of the latest model's marks, in a range or in all the case. */
  public void adopt(String laneId, Predicate<LaneLabel> wanted, Optional<TimeRange> part) {
    finish();
    MarkSet all = drafted(laneId);
    MarkSet some =
        new MarkSet(
            all.marks().stream().filter(each -> wanted.test(each.laneLabel())).toList(),
            all.coverage().stream().filter(each -> wanted.test(each.laneLabel())).toList());
    TimeRange range = part.orElseGet(() -> TimeScale.wholeOf(duration()));
    model()
        .ifPresent(
            model ->
                own.editLane(
                    laneId,
                    "adopting the model's marks",
                    lane -> LaneEdits.adopting(lane, some, model, range)));
  }

  /** The latest model's marks in a lane. */
  MarkSet drafted(String laneId) {
    return model()
        .flatMap(model -> openCase.work().getValue().map(work -> work.marksBy(model).in(laneId)))
        .orElse(MarkSet.EMPTY);
  }

  Optional<Procedure> procedure() {
    return openCase.subject().getValue().map(Case::procedure);
  }

  /** The id of the lane that was last marked in, or turned to. */
  StringProperty chosenLane() {
    return chosenLane;
  }

  /** Comments, takeovers, events and the chosen lane's marks, in order of time. */
  ObservableValue<List<Mark>> listed() {
    return Bindings.createObjectBinding(
        () ->
            procedure().stream()
                .flatMap(procedure -> procedure.allLanes().stream())
                .filter(lane -> lane.isRemarkedOn() || lane.id().equals(chosenLane.get()))
                .flatMap(lane -> in(lane.id()).marks().stream())
                .sorted(Comparator.comparing(Mark::start))
                .toList(),
        own.form(),
        openCase.subject(),
        chosenLane);
  }

  /** The rubric's items, to one of which a comment can be tied. */
  List<String> items() {
    return own.form().getValue().map(form -> form.rubric().itemNames()).orElse(List.of());
  }

  ObservableValue<Optional<Mark>> editing() {
    return editing;
  }

  OpenStretches open() {
    return open;
  }

  /** Why the times last given were refused, or empty. */
  ObservableValue<String> problem() {
    return problem;
  }

  /** Begins a comment on the selected range, or else on the frame on show. */
  void comment(Comment.Kind kind) {
    if (own.admitsEdit()) {
      edit(mark(kind.label(), now()));
    }
  }

  /** Marks the selected range, or else a moment. */
  Mark mark(LaneLabel what, Time moment) {
    return add(takeSelection().map(range -> Mark.over(what, range)).orElse(Mark.at(what, moment)));
  }

  /** Ends a label's open stretch, or else marks the selection, or else starts one. */
  Optional<Mark> stretch(LaneLabel what, Time time) {
    if (!own.admitsEdit()) {
      return Optional.empty();
    }
    finish();
    Optional<Time> from = open.startOf(what);
    Optional<TimeRange> range =
        from.isPresent()
            ? TimeRange.between(time.min(from.get()), time.max(from.get()))
            : takeSelection();
    open.drop(what);
    if (from.isEmpty() && range.isEmpty()) {
      open.start(what, time);
    }
    return range.map(marked -> add(Mark.over(what, marked)));
  }

  /** Adds to a mark that has just been made, within the same step of the history. */
  Mark replace(Mark old, Mark next) {
    own.typeInLane(
        old.lane(),
        LaneEdits.step(old.laneLabel()),
        lane -> LaneEdits.with(lane.without(old), next));
    // A takeover that now touches another has become one with it.
    return next.lane().equals(Lane.OPERATOR)
        ? in(Lane.OPERATOR).marks().stream()
            .filter(each -> each.range().contains(next.start()))
            .findFirst()
            .orElse(next)
        : next;
  }

  /** Changes the mark that is being edited. */
  void change(UnaryOperator<Mark> change) {
    editing.get().ifPresent(mark -> editing.put(replace(mark, change.apply(mark))));
  }

  void changeDetail(UnaryOperator<MarkDetail> change) {
    change(mark -> mark.withDetail(change.apply(mark.detail())));
  }

  /** Gives the mark being edited other times, or says why not. */
  void retime(Time start, Optional<Time> end) {
    Optional<Time> until = end.map(duration()::min);
    if (start.isAfter(duration())) {
      problem.set("The video ends at " + duration().clock() + ".");
    } else if (until.filter(time -> !time.isAfter(start)).isPresent()) {
      problem.set("The end must come after the start.");
    } else if (until.isEmpty()
        && editing.get().filter(mark -> mark.lane().equals(Lane.OPERATOR)).isPresent()) {
      problem.set("A takeover needs an end.");
    } else {
      change(mark -> LaneEdits.moved(mark, start, until));
      problem.set("");
    }
  }

  /** A stretch stays as it is and gains a boxed mark at the playhead, since its subject moves. */
  void box(BoundingBox box) {
    editing
        .get()
        .ifPresent(
            mark -> {
              if (mark.box().isPresent() && mark.range().contains(now())) {
                change(any -> mark.withBox(box));
                return;
              }
              TimeRange.between(now(), now().plus(BOX_LASTS).min(duration()))
                  .ifPresent(
                      range -> {
                        if (mark.end().isEmpty()) {
                          change(any -> mark.during(range).withBox(box));
                        } else {
                          editing.put(add(Mark.over(mark.laneLabel(), range).withBox(box)));
                        }
                      });
            });
  }

  /** Says, or unsays, that a lane was looked through in a range. */
  void switchLookedThrough(Lane lane, TimeRange range) {
    finish();
    own.editLane(
        lane.id(),
        "the change to the time looked through",
        marks -> LaneEdits.switchLookedThrough(marks, lane, range));
  }

  void refuseTime(String typed) {
    problem.set("\"" + typed.strip() + "\" is not a time. Write it as 1:24.");
  }

  void finish() {
    editing.clear();
    problem.set("");
    own.history().endTyping();
    own.flush();
  }

  /** A selection is used up, or every later mark would land on it too. */
  Optional<TimeRange> takeSelection() {
    Optional<TimeRange> range = openCase.selection().get();
    openCase.selection().set(Optional.empty());
    return range;
  }

  Time now() {
    return playhead.position().getValue();
  }

  Time duration() {
    return own.form().getValue().map(Form::duration).orElse(Time.ZERO);
  }

  private Optional<Author.Model> model() {
    return openCase.work().getValue().flatMap(CaseWork::latestPhaseRun).map(PhaseRun::model);
  }

  private Mark add(Mark mark) {
    finish();
    own.typeInLane(
        mark.lane(), LaneEdits.step(mark.laneLabel()), lane -> LaneEdits.with(lane, mark));
    own.flush();
    return mark;
  }

  private void editAtOnce(Mark mark, UnaryOperator<MarkSet> edit) {
    finish();
    own.editLane(mark.lane(), LaneEdits.step(mark.laneLabel()), edit);
  }

  /**
   * One that is left open ends at the playhead or, if that has not passed its start, with the case.
   */
  private List<String> closeStretches() {
    List<String> news = new ArrayList<>();
    for (Mark from : open.starts().getValue()) {
      LaneLabel what = from.laneLabel();
      open.drop(what);
      TimeRange.between(from.start(), now().isAfter(from.start()) ? now() : duration())
          .ifPresent(
              kept -> {
                add(from.during(kept));
                news.add(
                    "The %s that you left open was kept as %s."
                        .formatted(OpenStretches.noun(what), kept.clock()));
              });
    }
    return news;
  }
}
