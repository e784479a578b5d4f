package org.preceptor.app.ui.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Spot;
import org.preceptor.store.domain.Stroke;

/** Draws on the frame at the playhead. With no tool in hand, a click plays or pauses. */
public final class DrawingViewModel implements Gesture {
  /** Shorter than this share of the picture, a drag was a click that slipped. */
  private static final double LEAST_DRAG = 0.01;

  final ObjectProperty<Stroke.Ink> ink = new SimpleObjectProperty<>(Stroke.Ink.YELLOW);
  private final OptionalProperty<Stroke.Tool> tool = new OptionalProperty<>();
  private final OptionalProperty<Stroke> unfinished = new OptionalProperty<>();
  private final OptionalProperty<Spot> typingAt = new OptionalProperty<>();
  private final List<Spot> path = new ArrayList<>();
  private final Sketchpad pad;

  public DrawingViewModel(Sketchpad pad) {
    this.pad = pad;
  }

  public ObjectProperty<Optional<Stroke.Tool>> tool() {
    return tool;
  }

  /** The stroke that is being dragged out. */
  public ObservableValue<Optional<Stroke>> unfinished() {
    return unfinished;
  }

  /** Where text is about to go. */
  public ObservableValue<Optional<Spot>> typingAt() {
    return typingAt;
  }

  /** Picks a tool up, or puts it down if it is in hand. */
  public void take(Stroke.Tool wanted) {
    tool.set(Optional.of(wanted).filter(next -> !tool.get().equals(Optional.of(next))));
    pad.pause();
  }

  @Override
  public void press(Spot spot) {
    path.clear();
    if (tool.get().isEmpty()) {
      pad.playOrPause();
      return;
    }
    pad.pause();
    if (tool.get().get() == Stroke.Tool.TEXT) {
      typingAt.put(spot);
    } else {
      path.add(spot);
    }
  }

  @Override
  public void drag(Spot spot) {
    if (path.isEmpty() || path.size() == Stroke.MOST_POINTS) {
      return;
    }
    path.add(spot);
    unfinished.set(
        tool.get()
            .flatMap(
                held ->
                    stroke(held, held == Stroke.Tool.PEN ? path : List.of(path.get(0), spot), "")));
  }

  @Override
  public void release() {
    Optional<Stroke> drawn = unfinished.get().filter(DrawingViewModel::isDeliberate);
    path.clear();
    unfinished.clear();
    drawn.ifPresent(stroke -> pad.draw(book -> book.with(stroke)));
  }

  /** Ends the typing. Blank text leaves nothing. */
  public void write(String text) {
    Optional<Spot> place = typingAt.get().filter(any -> !Names.tidy(text).isEmpty());
    typingAt.clear();
    place
        .flatMap(spot -> stroke(Stroke.Tool.TEXT, List.of(spot), text))
        .ifPresent(stroke -> pad.draw(book -> book.with(stroke)));
  }

  public void undo() {
    pad.frame().ifPresent(frame -> pad.draw(book -> book.undone(frame)));
  }

  void erase() {
    pad.frame().ifPresent(frame -> pad.draw(book -> book.erased(frame)));
  }

  private Optional<Stroke> stroke(Stroke.Tool with, List<Spot> points, String text) {
    return pad.frame().map(frame -> new Stroke(frame.start(), with, ink.get(), points, text));
  }

  private static boolean isDeliberate(Stroke stroke) {
    Spot first = stroke.path().get(0);
    return stroke.path().stream()
        .anyMatch(spot -> Math.hypot(spot.x() - first.x(), spot.y() - first.y()) >= LEAST_DRAG);
  }
}
