package org.preceptor.app.ui.teach.stage;

import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.slide.Slide;
import org.preceptor.store.domain.timeline.Time;

/** Lays out the slide for any time on a {@link ProjectorSource}'s clock, at any size. */
@FunctionalInterface
public interface SlideLayout {
  SlideLayout BLACK = (clock, bounds) -> Slide.BLACK;

  Slide at(Time clock, Box bounds);

  static SlideLayout saying(String words) {
    return (clock, bounds) -> Slide.saying(words, bounds);
  }
}
