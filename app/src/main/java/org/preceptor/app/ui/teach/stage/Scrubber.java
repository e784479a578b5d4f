package org.preceptor.app.ui.teach.stage;

import atlantafx.base.theme.Styles;
import javafx.scene.control.Slider;
import org.preceptor.store.domain.timeline.Time;

/** A slider along a projector's course, in seconds on its clock. */
final class Scrubber extends Slider {
  private final Projector projector;
  private boolean following;

  Scrubber(Projector projector) {
    this.projector = projector;
    setAccessibleText("Position");
    getStyleClass().add(Styles.SMALL);
    projector.position().subscribe((was, now) -> follow());
    projector.source().subscribe((was, now) -> follow());
    valueProperty()
        .subscribe(
            (was, now) -> {
              if (!following) {
                projector.seek(Time.ofSeconds(now.doubleValue()));
              }
            });
    follow();
  }

  private void follow() {
    following = true;
    projector
        .source()
        .getValue()
        .ifPresent(
            source -> {
              setMin(source.start().seconds());
              setMax(source.last().seconds());
              setValue(projector.position().getValue().seconds());
            });
    following = false;
  }
}
