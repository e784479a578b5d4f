package org.preceptor.app.ui.review.timeline;

import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.preceptor.app.draw.timeline.TimeAxis;
import org.preceptor.app.ui.desk.Thumbnails;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.PictureView;
import org.preceptor.store.domain.timeline.Time;

/** The frame under the pointer, its time, and a few words on what the lane shows there. */
final class HoverCard extends VBox {
  private static final double PICTURE_WIDTH = 224;
  private static final double PICTURE_HEIGHT = 126;
  private static final double WIDTH = PICTURE_WIDTH + 16;

  private final PictureView picture = new PictureView();
  private final Label clock = Parts.label("", "strong");
  private final Label words = Parts.paragraph("", "fine");
  private final Thumbnails thumbnails;
  private double anchor;

  HoverCard(Thumbnails thumbnails) {
    this.thumbnails = thumbnails;
    getStyleClass().add("hover-card");
    picture.setFitWidth(PICTURE_WIDTH);
    picture.setFitHeight(PICTURE_HEIGHT);
    picture.setPreserveRatio(true);
    picture.managedProperty().bind(picture.visibleProperty());
    getChildren().addAll(picture, clock, Parts.shownWhen(words.textProperty().isNotEmpty(), words));
    setManaged(false);
    setMouseTransparent(true);
    hide();
  }

  /** Stands above its parent's top edge, centred on {@code x} as far as there is room. */
  void show(Time time, String hint, double x, double room) {
    clock.setText(TimeAxis.precisely(time));
    words.setText(hint);
    anchor = Math.max(0, Math.min(room - WIDTH, x - WIDTH / 2));
    setVisible(true);
    place();
    thumbnails.fetch(
        time,
        frame -> {
          picture.show(frame);
          picture.setVisible(true);
          place();
        });
  }

  void hide() {
    setVisible(false);
    picture.setVisible(false);
    thumbnails.rest();
  }

  private void place() {
    applyCss();
    double height = Math.ceil(prefHeight(WIDTH));
    resizeRelocate(Math.rint(anchor), -height - 4, WIDTH, height);
  }
}
