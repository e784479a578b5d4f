package org.preceptor.app.ui.cases;

import java.nio.file.Path;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Theme;

/** Says that the open case's video has gone, with the ways to find it. */
public final class MissingVideoBanner extends HBox {
  private static final Duration RECHECK = Duration.seconds(3);

  private final MissingVideoViewModel model;

  public MissingVideoBanner(Desk desk) {
    model = new MissingVideoViewModel(desk);
    getStyleClass().addAll("row", "banner", "missing-video");
    Theme.style(getClass(), "cases.css", this);
    Label place =
        Parts.label(
            model.missing().map(path -> "It was at " + path.map(Path::toString).orElse("")),
            "muted",
            "fine");
    // A file's name may be the trainee's.
    Parts.shownWhen(desk.blindMode().worn().not(), place);
    place.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
    getChildren()
        .addAll(
            new FontIcon(Feather.ALERT_TRIANGLE),
            Fields.growing(
                new VBox(
                    Parts.label(
                        "This case's video is missing. Point at it, and others that moved with it"
                            + " are found too.",
                        "strong"),
                    place)),
            Parts.button("Search a folder…", model::pointAtFolder),
            Parts.mainButton("find-video", "Find it…", model::pointAtVideo));
    Parts.shownWhen(model.missing().map(Optional::isPresent), this);

    // Nothing announces that a drive has been plugged in again.
    Timeline watch = new Timeline(new KeyFrame(RECHECK, event -> model.check()));
    watch.setCycleCount(Animation.INDEFINITE);
    model.missing().subscribe((was, now) -> now.ifPresentOrElse(path -> watch.play(), watch::stop));
    desk.onClose(watch::stop);
  }

  public void offerOn(Keys keys) {
    keys.add(MenuTopic.VIDEOS, "Find moved videos…", model::pointAtFolder);
  }
}
