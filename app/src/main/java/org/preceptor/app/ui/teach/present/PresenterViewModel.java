package org.preceptor.app.ui.teach.present;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.preceptor.app.draw.slide.Framing;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.ui.teach.stage.SlideLayout;

/** What presenting anything has in common: the screens, going black, and ending on purpose. */
final class PresenterViewModel {
  final ObjectProperty<Framing> framing = new SimpleObjectProperty<>(Framing.WHOLE);
  private final BooleanProperty black = new SimpleBooleanProperty();
  private final BooleanProperty leaving = new SimpleBooleanProperty();
  private final BooleanProperty over = new SimpleBooleanProperty();
  private final ObjectProperty<ScreenAssignment> seating;
  private final OptionalProperty<Show> aside = new OptionalProperty<>();
  private final Show show;
  private final Point2D window;
  private List<Rectangle2D> screens;
  private boolean swapped;

  PresenterViewModel(Show show, List<Rectangle2D> screens, Point2D window) {
    this.show = show;
    this.screens = screens;
    this.window = window;
    seating = new SimpleObjectProperty<>(ScreenAssignment.of(screens, window, false));
  }

  /** What is on: the show, or what has interrupted it. */
  Show show() {
    return aside.get().orElse(show);
  }

  /** Puts another show on, while the first waits. It is declined if it comes too late. */
  boolean interrupt(Show other) {
    if (over.get() || aside.get().isPresent()) {
      return false;
    }
    show.projector().pause();
    aside.put(other);
    return true;
  }

  void resume() {
    aside.get().ifPresent(Show::close);
    aside.clear();
  }

  ObservableValue<ScreenAssignment> seating() {
    return seating;
  }

  ObservableValue<Boolean> black() {
    return black;
  }

  /** Whether one more Escape would end it. */
  ObservableValue<Boolean> leaving() {
    return leaving;
  }

  ObservableValue<Boolean> over() {
    return over;
  }

  ObservableValue<SlideLayout> forAudience(ObservableValue<SlideLayout> scenery) {
    return black.flatMap(is -> is ? new SimpleObjectProperty<>(SlideLayout.BLACK) : scenery);
  }

  /** Doubles the middle of the slide, or shows all of it again. */
  void flipZoom() {
    framing.set(framing.get().zoom() > 1 ? Framing.WHOLE : new Framing(2, 0.5, 0.5));
  }

  void flipLoop() {
    BooleanProperty looping = show().projector().looping();
    looping.set(!looping.get());
  }

  /** Playing pauses when a screen comes or goes, so that the class misses nothing. */
  void screensChanged(List<Rectangle2D> now) {
    // While a cable is being pulled, a desktop may report no screen at all.
    if (!now.isEmpty()) {
      screens = now;
      reseat();
    }
  }

  void swapScreens() {
    swapped = !swapped;
    reseat();
  }

  void flipBlack() {
    leaving.set(false);
    show().projector().pause();
    black.set(!black.get());
  }

  /** Does something to the show, unless the screen is black, which any such key first ends. */
  void act(Runnable action) {
    leaving.set(false);
    if (black.get()) {
      black.set(false);
    } else {
      action.run();
    }
  }

  /** A clicker's start button sends F5 and Escape by turns, so one Escape only pauses. */
  void escape() {
    if (leaving.get()) {
      end();
    } else {
      show().projector().pause();
      leaving.set(true);
    }
  }

  void end() {
    if (!over.get()) {
      resume();
      show.close();
      over.set(true);
    }
  }

  private void reseat() {
    ScreenAssignment next = ScreenAssignment.of(screens, window, swapped);
    if (!next.equals(seating.get())) {
      show().projector().pause();
      seating.set(next);
    }
  }
}
