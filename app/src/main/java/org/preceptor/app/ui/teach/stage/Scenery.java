package org.preceptor.app.ui.teach.stage;

import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.slide.Slide;
import org.preceptor.store.domain.timeline.Time;

/** Lays out the slide for any time on a {@link Course}'s clock, at any size. */
@FunctionalInterface
public interface Scenery {
  Scenery BLACK = (clock, bounds) -> Slide.BLACK;

  Slide at(Time clock, Box bounds);

  static Scenery saying(String words) {
    return (clock, bounds) -> Slide.saying(words, bounds);
  }
}
