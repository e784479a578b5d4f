package org.preceptor.app.ui.review.timeline;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.review.marks.MarkWords;
import org.preceptor.app.ui.review.marks.MarksViewModel;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * Lets the pointer drag, edit, relabel and remove the rater's marks on a row, and adopt a model's.
 */
final class MarkGestures {
  /** A click that slips by less than this moves nothing, since a pixel can be seconds. */
  private static final double SLIP_PIXELS = 3;

  private final ContextMenu menu = new ContextMenu();
  private final MarksViewModel marks;
  private final TimelineBoard board;
  private final Playhead playhead;
  private final ObjectProperty<Optional<TimeRange>> selection;
  private Optional<Mark> dragged = Optional.empty();

  MarkGestures(
      MarksViewModel marks,
      TimelineBoard board,
      Playhead playhead,
      ObjectProperty<Optional<TimeRange>> selection) {
    this.marks = marks;
    this.board = board;
    this.playhead = playhead;
    this.selection = selection;
  }

  /** For a row of the rater's marks of one label. */
  void offerOn(LaneView row, LaneLabel what) {
    offerOn(
        row,
        () ->
            marks.in(what.lane()).marks().stream()
                .filter(mark -> mark.label().equals(what.label())));
  }

  /** For a row of all the rater's marks in some lanes. */
  void offerOn(LaneView row, List<String> lanes) {
    offerOn(row, () -> lanes.stream().flatMap(lane -> marks.in(lane).marks().stream()));
  }

  /** For a row of a model's marks of one label. */
  void offerAdopting(LaneView row, LaneLabel what) {
    row.offer(
        menu,
        sceneX -> {
          Optional<TimeRange> here = row.lane().extent().apply(board.timeAt(sceneX));
          Consumer<Optional<TimeRange>> adopt =
              part -> marks.adopt(what.lane(), what::equals, part);
          return List.of(
              EditMenu.item("Adopt this mark", here.isPresent(), () -> adopt.accept(here)),
              EditMenu.item(
                  "Adopt the selection",
                  selection.get().isPresent(),
                  () -> adopt.accept(selection.get())),
              EditMenu.item(
                  "Adopt all of " + what.label(), true, () -> adopt.accept(Optional.empty())),
              EditMenu.item(
                  "Adopt the whole lane",
                  true,
                  () -> marks.adopt(what.lane(), any -> true, Optional.empty())));
        });
  }

  private void offerOn(LaneView row, Supplier<Stream<Mark>> own) {
    DoubleFunction<Optional<MarkGrip>> grip =
        sceneX -> MarkGrip.near(own.get(), board.scale.getValue(), board.xAt(sceneX));
    Node drawing = row.strip().getChildren().get(0);
    drawing.setOnMouseMoved(
        event ->
            drawing.setCursor(grip.apply(event.getSceneX()).isPresent() ? Cursor.H_RESIZE : null));
    drawing.setOnMousePressed(
        event -> {
          if (event.getButton() == MouseButton.PRIMARY && !event.isShiftDown()) {
            grip.apply(event.getSceneX()).ifPresent(held -> press(held, event));
          }
        });
    row.offer(
        menu,
        sceneX ->
            grip.apply(sceneX)
                .map(MarkGrip::mark)
                .or(
                    () ->
                        own.get()
                            .filter(mark -> mark.range().contains(board.timeAt(sceneX)))
                            .findFirst())
                .map(this::edits)
                .orElse(List.of()));
  }

  /** The picture follows a drag, and the selection shows what a stretch would become. */
  private void press(MarkGrip held, MouseEvent event) {
    event.consume();
    if (event.getClickCount() == 2) {
      marks.edit(held.mark());
      return;
    }
    double from = board.xAt(event.getSceneX());
    dragged = Optional.empty();
    playhead.seek(held.time());
    board.hold(
        time -> {
          if (dragged.isPresent()
              || Math.abs(board.scale.getValue().x(time) - from) > SLIP_PIXELS) {
            playhead.pause();
            playhead.seek(time);
            dragged = held.movedTo(playhead.snap(time)).or(() -> dragged);
            selection.set(dragged.filter(mark -> mark.end().isPresent()).map(Mark::range));
          }
        },
        () ->
            dragged.ifPresent(
                moved -> {
                  selection.set(Optional.empty());
                  marks.move(held.mark(), moved.start(), moved.end());
                }));
  }

  private List<MenuItem> edits(Mark mark) {
    Menu relabel = new Menu("Relabel");
    for (String label : marks.lane(mark.lane()).map(Lane::labels).orElse(List.of())) {
      relabel
          .getItems()
          .add(EditMenu.item(label, !label.equals(mark.label()), () -> marks.relabel(mark, label)));
    }
    return List.of(
        EditMenu.item("Edit “" + MarkWords.title(mark) + "”", true, () -> marks.edit(mark)),
        relabel,
        EditMenu.item("Remove", true, () -> marks.remove(mark)));
  }
}
