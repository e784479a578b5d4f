package org.preceptor.app.ui.desk;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.store.domain.timeline.Time;

/** A playhead on frames of 40 ms, with no video behind it. */
public final class SteadyFrames implements Playhead {
  private static final long FRAME = 40_000;

  public final ObjectProperty<Time> position = new SimpleObjectProperty<>(Time.ZERO);
  public final BooleanProperty ready = new SimpleBooleanProperty(true);
  public final BooleanProperty playing = new SimpleBooleanProperty();

  @Override
  public ObservableValue<Time> position() {
    return position;
  }

  @Override
  public ObservableValue<Boolean> ready() {
    return ready;
  }

  @Override
  public ObservableValue<Boolean> playing() {
    return playing;
  }

  @Override
  public void pause() {
    playing.set(false);
  }

  @Override
  public void seek(Time time) {
    position.set(new Time(time.micros() / FRAME * FRAME));
  }

  @Override
  public Time frameAfter(Time time) {
    return new Time((time.micros() / FRAME + 1) * FRAME);
  }

  @Override
  public Time snap(Time time) {
    return new Time((time.micros() + FRAME / 2) / FRAME * FRAME);
  }
}
