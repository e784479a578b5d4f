package org.preceptor.app.ui.review.safety;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.workflow.teach.redact.RedactedVideos;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.timeline.Time;

/** The still from one view, masked as the report will show it, above the means to pick another. */
final class StillCard extends VBox {
  private static final double WIDTH = 168;
  private static final double HEIGHT = 94;

  private final Button picture;

  StillCard(
      Desk desk,
      SafetyViewModel model,
      SafetyViewModel.View view,
      ObservableValue<Boolean> editable) {
    getStyleClass().add("still");
    picture =
        Parts.button(
            view.still().isPresent() ? "" : "Use the frame on show",
            () -> view.still().ifPresentOrElse(model::goTo, () -> model.pick(view)),
            "picture");
    picture.setId("still-" + Names.looseKey(view.name()));
    picture.setPrefSize(WIDTH, HEIGHT);
    picture.setMinHeight(HEIGHT);
    HBox caption = Parts.row("caption", Parts.label(view.name(), "strong"));
    view.still()
        .ifPresentOrElse(
            time -> {
              Parts.named(picture, "Go to this still");
              caption
                  .getChildren()
                  .addAll(
                      Parts.label(time.clock(), "muted"),
                      Parts.spring(),
                      Parts.shownWhen(
                          editable,
                          new HBox(
                              Parts.iconButton(
                                  Feather.CAMERA,
                                  "Use the frame on show instead",
                                  () -> model.pick(view)),
                              Parts.iconButton(
                                  Feather.X, "Remove this still", () -> model.remove(view)))));
              desk.openCase().subject().getValue().ifPresent(open -> fetch(desk, open, time));
            },
            () -> picture.disableProperty().bind(editable.map(is -> !is)));
    getChildren().addAll(picture, caption);
  }

  private void fetch(Desk desk, Case subject, Time time) {
    desk.services()
        .slow()
        .call(
            () -> read(new RedactedVideos(desk.project()), subject, time),
            image -> {
              picture.setGraphic(image.map(ImageView::new).orElse(null));
              picture.setText(image.isPresent() ? "" : "Hidden, or not readable");
            });
  }

  private static Optional<Image> read(RedactedVideos videos, Case subject, Time time) {
    try {
      return Optional.ofNullable(videos.stills(subject, List.of(time)).get(time))
          .map(jpeg -> new Image(new ByteArrayInputStream(jpeg), WIDTH, HEIGHT, true, true));
    } catch (BadInputException unreadable) {
      // The player says what is wrong with the video.
      return Optional.empty();
    }
  }
}
