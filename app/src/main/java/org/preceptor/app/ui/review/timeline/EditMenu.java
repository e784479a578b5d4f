package org.preceptor.app.ui.review.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.preceptor.app.draw.timeline.PhaseLook;
import org.preceptor.app.draw.timeline.TimeAxis;
import org.preceptor.app.ui.kit.PhaseSwatch;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/** The edits that can be made at one moment, for a right click and for the Edit button. */
final class EditMenu {
  private EditMenu() {}

  /** Those that would change nothing are disabled. */
  static List<MenuItem> at(
      Time time, Optional<TimeRange> selection, Procedure procedure, TimelineViewModel edits) {
    Track track = edits.track().getValue();
    Optional<TimeRange> target = selection.or(() -> track.at(time).map(Segment::range));
    String what = selection.isPresent() ? "the selection" : "this segment";
    Menu relabel = new Menu("Relabel " + what);
    relabel.setDisable(target.isEmpty());
    relabel
        .getItems()
        .setAll(phases(procedure, phase -> target.ifPresent(range -> edits.relabel(range, phase))));
    return List.of(
        relabel,
        item("Clear " + what, target.isPresent(), () -> target.ifPresent(edits::clear)),
        new SeparatorMenuItem(),
        item(
            "Split at " + TimeAxis.precisely(time),
            !track.split(time).equals(track),
            () -> edits.split(time)),
        item(
            "Merge into the previous segment",
            !track.mergeIntoPrevious(time).equals(track),
            () -> edits.mergeIntoPrevious(time)),
        item(
            "Merge into the next segment",
            !track.mergeIntoNext(time).equals(track),
            () -> edits.mergeIntoNext(time)));
  }

  /** An item for each phase, which hands its id to {@code action}. */
  static List<MenuItem> phases(Procedure procedure, Consumer<String> action) {
    List<MenuItem> items = new ArrayList<>();
    for (String phase : procedure.phaseIds()) {
      PhaseLook look = PhaseLook.of(procedure, phase);
      MenuItem item = item(look.name(), true, () -> action.accept(phase));
      item.setGraphic(PhaseSwatch.of(look));
      items.add(item);
    }
    return items;
  }

  static MenuItem item(String text, boolean enabled, Runnable action) {
    MenuItem item = new MenuItem(text);
    item.setMnemonicParsing(false);
    item.setDisable(!enabled);
    item.setOnAction(event -> action.run());
    return item;
  }
}
