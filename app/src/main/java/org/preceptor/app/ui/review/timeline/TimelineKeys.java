package org.preceptor.app.ui.review.timeline;

import static org.preceptor.app.ui.kit.MenuTopic.MODELS;
import static org.preceptor.app.ui.kit.MenuTopic.PHASES;
import static org.preceptor.app.ui.kit.MenuTopic.VIEW;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyEvent;
import org.preceptor.app.ui.desk.DraftPhases;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.store.domain.timeline.Time;

/** The timeline's commands, as the menus and the sheet of shortcuts list them. */
final class TimelineKeys {
  private TimelineKeys() {}

  static void addEdits(Keys keys, TimelineViewModel edits, ObservableValue<Time> now) {
    keys.offerFirst(event -> takePhaseKey(event, edits, now.getValue()));
    keys.explain(PHASES, "Start a phase at the playhead", "Its key");
    keys.explain(PHASES, "Relabel the segment or selection", "Shift+its key");
    keys.explain(PHASES, "Mark only this moment, to correct the model", "Alt+its key");

    keys.add(PHASES, "Split at the playhead", () -> edits.split(now.getValue()), "B");
    keys.add(PHASES, "Bring the nearest boundary here", edits::pullBoundary, "Shift+B");
    keys.add(
        PHASES,
        "Merge into the previous segment",
        () -> edits.mergeIntoPrevious(now.getValue()),
        "G");
    keys.add(
        PHASES,
        "Merge into the next segment",
        () -> edits.mergeIntoNext(now.getValue()),
        "Shift+G");
    keys.add(
        PHASES,
        "Clear the segment or selection",
        () -> edits.target().ifPresent(edits::clear),
        "Delete",
        "Backspace");
  }

  static void addView(Keys keys, ViewportViewModel view) {
    keys.add(PHASES, "Select from the playhead", view::markIn, "I");
    keys.add(PHASES, "Select up to the playhead", view::markOut, "O");
    keys.add(PHASES, "Drop the selection", () -> view.selection.set(Optional.empty()), "X");
    keys.explain(PHASES, "Select a range or a segment", "Shift+drag", "Double click");
    keys.add(VIEW, "Zoom the timeline in", () -> view.zoom(ZoomControls.STEP), "Equals", "Plus");
    keys.add(VIEW, "Zoom the timeline out", () -> view.zoom(1 / ZoomControls.STEP), "Minus");
    keys.add(VIEW, "Fit the selection or the case", view::fit, "Z");
    keys.explain(VIEW, "Zoom and scroll the timeline", "Wheel", "Shift+wheel");
  }

  static void addModel(Keys keys, DoubtViewModel doubts, DraftPhases draft, Runnable adopt) {
    keys.add(MODELS, "Next doubt", doubts::next, "D");
    keys.add(MODELS, "Adopt its phases, or the selected ones", adopt, "A");
    keys.add(MODELS, "Its own phases, or following yours", draft::switchSteering, "Shift+A");
  }

  private static boolean takePhaseKey(KeyEvent event, TimelineViewModel edits, Time now) {
    // Ctrl with Alt is how Windows reports AltGr, which types.
    if (event.isAltDown() && !event.isControlDown() && !event.isMetaDown()) {
      Optional<String> meant = edits.phaseWithKey(Keys.keyCap(event));
      meant.ifPresent(id -> edits.markMoment(now, id));
      return meant.isPresent();
    }
    Optional<String> phase = edits.phaseWithKey(Keys.legend(event));
    if (event.isShiftDown()) {
      phase.ifPresent(id -> edits.target().ifPresent(range -> edits.relabel(range, id)));
    } else {
      phase.ifPresent(edits::startPhase);
    }
    return phase.isPresent();
  }
}
