package org.preceptor.app.ui.review.comments;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.kit.Notices;
import org.preceptor.app.ui.review.assess.Form;
import org.preceptor.app.ui.review.assess.OwnAssessment;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/** The rater's marks, and the one being edited, of which every change is saved as it is made. */
final class CommentsViewModel {
  private static final String OPEN_TAKEOVER = "starting a takeover";

  private final ObjectProperty<Optional<PinnedNote>> editing = absent();
  private final ObjectProperty<Optional<Time>> takeoverFrom = absent();
  private final StringProperty problem = new SimpleStringProperty("");
  private final OwnAssessment own;
  private final ObservableValue<Time> position;
  private final ObjectProperty<Optional<TimeRange>> selection;

  CommentsViewModel(
      OwnAssessment own,
      ObservableValue<Time> position,
      ObjectProperty<Optional<TimeRange>> selection,
      Notices notices) {
    own.beforeLeaving(() -> closeTakeover().ifPresent(notices::goodNews));
    own.history().beforeStepping(this::finish);
    this.own = own;
    this.position = position;
    this.selection = selection;
    own.form()
        .subscribe(
            (was, now) -> {
              if (now.map(open -> open.assessment().isSigned()).orElse(true)) {
                editing.set(Optional.empty());
                cancelTakeover();
              }
            });
  }

  ObservableValue<List<PinnedNote>> marks() {
    return own.form().map(now -> now.map(PinnedNote::of).orElse(List.of()));
  }

  /** The rubric's items, to one of which a comment can be tied. */
  List<String> items() {
    return own.form().getValue().map(open -> open.rubric().itemNames()).orElse(List.of());
  }

  ObservableValue<Optional<PinnedNote>> editing() {
    return editing;
  }

  /** The start of a takeover that has no end yet. */
  ObservableValue<Optional<Time>> takeoverFrom() {
    return takeoverFrom;
  }

  /** Why the times last given were refused, or empty. */
  ObservableValue<String> problem() {
    return problem;
  }

  /** Begins a comment on the selected range, or else on the frame on show. */
  void comment(Comment.Kind kind) {
    if (own.admitsEdit()) {
      PinnedNote here = new PinnedNote.Note(Comment.at(position.getValue(), kind, ""));
      edit(
          takeSelection()
              .map(range -> here.moved(range.start(), Optional.of(range.end())))
              .orElse(here));
    }
  }

  /** Marks the selected range as a takeover. With none, it starts one here, or ends it. */
  void takeover() {
    if (!own.admitsEdit()) {
      return;
    }
    finish();
    Time now = position.getValue();
    Optional<Time> from = takeoverFrom.get();
    Optional<TimeRange> range =
        from.isPresent()
            ? TimeRange.between(now.min(from.get()), now.max(from.get()))
            : takeSelection();
    cancelTakeover();
    if (from.isEmpty() && range.isEmpty()) {
      takeoverFrom.set(Optional.of(now));
      own.history().record(OPEN_TAKEOVER, from, Optional.of(now), takeoverFrom::set);
    }
    range
        .map(PinnedNote.Takeover::new)
        .ifPresent(mark -> own.editLane(mark.lane(), mark.step(), mark::addedTo));
  }

  void cancelTakeover() {
    own.history().forget(OPEN_TAKEOVER);
    takeoverFrom.set(Optional.empty());
  }

  void edit(PinnedNote mark) {
    finish();
    editing.set(Optional.of(mark).filter(any -> own.admitsEdit()));
  }

  void reword(Comment.Kind kind, Optional<String> item, String text) {
    editing
        .get()
        .ifPresent(
            mark ->
                replace(
                    mark,
                    new PinnedNote.Note(
                        new Comment(
                            mark.start(),
                            mark.end(),
                            kind,
                            item,
                            text,
                            mark instanceof PinnedNote.Note note
                                ? note.comment().drawing()
                                : List.of()))));
  }

  /** Gives the mark being edited other times, or says why not. */
  void move(Time start, Optional<Time> end) {
    Optional<Time> duration = own.form().getValue().map(Form::duration);
    if (editing.get().isEmpty() || duration.isEmpty()) {
      return;
    }
    Optional<Time> until = end.map(duration.get()::min);
    if (start.isAfter(duration.get())) {
      problem.set("The video ends at " + duration.get().clock() + ".");
    } else if (until.filter(time -> !time.isAfter(start)).isPresent()) {
      problem.set("The end must come after the start.");
    } else if (until.isEmpty() && editing.get().get() instanceof PinnedNote.Takeover) {
      problem.set("A takeover needs an end.");
    } else {
      replace(editing.get().get(), editing.get().get().moved(start, until));
      problem.set("");
    }
  }

  void refuseTime(String typed) {
    problem.set("\"" + typed.strip() + "\" is not a time. Write it as 1:24.");
  }

  void finish() {
    editing.set(Optional.empty());
    problem.set("");
    own.history().endTyping();
    own.flush();
  }

  void remove(PinnedNote mark) {
    finish();
    own.editLane(mark.lane(), mark.step(), mark::removedFrom);
  }

  /**
   * One that is left open ends at the playhead or, if that has not passed its start, with the case.
   */
  private Optional<String> closeTakeover() {
    Time now = position.getValue();
    Time end = own.form().getValue().map(Form::duration).orElse(Time.ZERO);
    Optional<TimeRange> range =
        takeoverFrom.get().flatMap(from -> TimeRange.between(from, now.isAfter(from) ? now : end));
    cancelTakeover();
    range
        .map(PinnedNote.Takeover::new)
        .ifPresent(mark -> own.editLane(mark.lane(), mark.step(), mark::addedTo));
    return range.map(kept -> "The takeover that you left open was kept as " + kept.clock() + ".");
  }

  private void replace(PinnedNote old, PinnedNote next) {
    if (next.equals(old)) {
      return;
    }
    own.typeInLane(next.lane(), next.step(), lane -> next.addedTo(old.removedFrom(lane)));
    editing.set(Optional.of(next instanceof PinnedNote.Takeover ? joined(next) : next));
  }

  /** A takeover that now touches another has become one with it. */
  private PinnedNote joined(PinnedNote takeover) {
    return marks().getValue().stream()
        .filter(
            each ->
                each instanceof PinnedNote.Takeover other
                    && other.range().contains(takeover.start()))
        .findFirst()
        .orElse(takeover);
  }

  /** A selection is used up, or every later comment would land on it too. */
  private Optional<TimeRange> takeSelection() {
    Optional<TimeRange> range = selection.get();
    selection.set(Optional.empty());
    return range;
  }

  private static <T> ObjectProperty<Optional<T>> absent() {
    return new SimpleObjectProperty<>(Optional.empty());
  }
}
