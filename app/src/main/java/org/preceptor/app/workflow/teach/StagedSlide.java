package org.preceptor.app.workflow.teach;

import java.util.Optional;
import org.preceptor.app.draw.slide.TextSlide;
import org.preceptor.app.video.Picture;
import org.preceptor.app.workflow.teach.redact.Pseudonyms;
import org.preceptor.store.domain.teaching.LessonSlide;
import org.preceptor.store.domain.timeline.Time;

/**
 * A lesson's slide, with its picture.
 *
 * @param slide as its author wrote it, so that its words go through {@code names} to an audience
 */
public record StagedSlide(LessonSlide slide, Pseudonyms names, Optional<Picture> picture)
    implements StagedItem {
  public TextSlide shown() {
    return new TextSlide(
        names.within(slide.title()),
        names.within(slide.text()),
        picture.map(each -> each.size().aspect()));
  }

  @Override
  public Time length() {
    return slide.length();
  }
}
