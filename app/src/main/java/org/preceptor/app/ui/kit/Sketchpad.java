package org.preceptor.app.ui.kit;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.preceptor.store.domain.teaching.Sketchbook;
import org.preceptor.store.domain.timeline.TimeRange;

/** A video that the drawing tools can draw on. */
public interface Sketchpad {
  /** The time for which the frame that is drawn on shows. */
  Optional<TimeRange> frame();

  void draw(UnaryOperator<Sketchbook> change);

  /** Stops on the frame that is to be drawn on. */
  void pause();

  void playOrPause();
}
