package org.preceptor.app.ui.teach.stage;

import java.util.Set;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.slide.ClipSlide;
import org.preceptor.app.draw.slide.Overlay;
import org.preceptor.app.draw.slide.PairSlide;
import org.preceptor.app.draw.slide.Slide;
import org.preceptor.app.draw.slide.TextSlide;
import org.preceptor.app.workflow.teach.StagedClip;
import org.preceptor.app.workflow.teach.StagedItem;
import org.preceptor.app.workflow.teach.StagedPair;
import org.preceptor.app.workflow.teach.StagedSlide;
import org.preceptor.store.domain.timeline.Time;

/** Lays out the slide for any time on a {@link ProjectorSource}'s clock, at any size. */
@FunctionalInterface
public interface SlideLayout {
  SlideLayout BLACK = (clock, bounds) -> Slide.BLACK;

  Slide at(Time clock, Box bounds);

  static SlideLayout of(StagedItem item, Set<Overlay> overlays) {
    if (item instanceof StagedClip clip) {
      ClipSlide slide = clip.slide(overlays);
      return (clock, bounds) -> slide.layOut(clip.frameAt(clock), bounds);
    }
    if (item instanceof StagedPair pair) {
      PairSlide slide = pair.slide(overlays);
      return (clock, bounds) -> slide.layOut(pair.framesAt(clock), bounds);
    }
    TextSlide slide = ((StagedSlide) item).shown();
    return (clock, bounds) -> slide.layOut(bounds);
  }

  static SlideLayout saying(String words) {
    return (clock, bounds) -> Slide.saying(words, bounds);
  }
}
