package org.preceptor.app.ui.review.marks;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.kit.UndoHistory;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.timeline.Time;

/** The stretches that have been started and not yet ended, of which a label has at most one. */
final class OpenStretches {
  private final ObjectProperty<List<Mark>> starts = new SimpleObjectProperty<>(List.of());
  private final UndoHistory history;

  OpenStretches(UndoHistory history) {
    this.history = history;
  }

  /** Each as a moment, at its start. */
  ObservableValue<List<Mark>> starts() {
    return starts;
  }

  Optional<Time> startOf(LaneLabel what) {
    return starts.get().stream()
        .filter(each -> each.laneLabel().equals(what))
        .map(Mark::start)
        .findFirst();
  }

  void start(LaneLabel what, Time time) {
    history.record(step(what), Optional.<Time>empty(), Optional.of(time), from -> put(what, from));
    put(what, Optional.of(time));
  }

  void drop(LaneLabel what) {
    history.forget(step(what));
    put(what, Optional.empty());
  }

  void dropAll() {
    starts.get().forEach(each -> drop(each.laneLabel()));
  }

  /** What a sentence calls a stretch of a label. */
  static String noun(LaneLabel what) {
    return what.equals(Lane.SUPERVISOR) ? "takeover" : "stretch of " + what.label();
  }

  private static String step(LaneLabel what) {
    return "starting a " + noun(what);
  }

  private void put(LaneLabel what, Optional<Time> from) {
    starts.set(
        Stream.concat(
                starts.get().stream().filter(each -> !each.laneLabel().equals(what)),
                from.map(time -> Mark.at(what, time)).stream())
            .toList());
  }
}
