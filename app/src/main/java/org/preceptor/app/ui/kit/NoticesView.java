package org.preceptor.app.ui.kit;

import atlantafx.base.theme.Styles;
import javafx.animation.PauseTransition;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows notices as cards that float in a corner, clear of the video. */
public final class NoticesView extends VBox {
  private static final Duration TIME_TO_READ = Duration.seconds(5);
  private static final Duration TIME_TO_ACT = Duration.seconds(15);

  private final Notices notices;

  public NoticesView(Notices notices) {
    this.notices = notices;
    getStyleClass().add("notices");
    setMaxHeight(USE_PREF_SIZE);
    setPickOnBounds(false);
    notices.shown().addListener((ListChangeListener<Notice>) this::follow);
  }

  private void follow(ListChangeListener.Change<? extends Notice> change) {
    while (change.next()) {
      getChildren().removeIf(card -> change.getRemoved().contains((Notice) card.getUserData()));
      change.getAddedSubList().forEach(notice -> getChildren().add(card(notice)));
    }
  }

  private Node card(Notice notice) {
    boolean problem = notice.tone() == Notice.Tone.PROBLEM;
    VBox lines = Parts.column("lines");
    notice.sentences().forEach(sentence -> lines.getChildren().add(Parts.paragraph(sentence)));
    ScrollPane scroll = new CappedPane(160, lines);
    VBox body = Parts.column("body", scroll);
    notice
        .next()
        .ifPresent(
            next ->
                body.getChildren()
                    .add(
                        Parts.button(
                            next.title(),
                            () -> {
                              notices.dismiss(notice);
                              next.action().run();
                            },
                            Styles.SMALL)));
    HBox.setHgrow(body, Priority.ALWAYS);
    HBox card =
        Parts.row(
            "notice",
            new FontIcon(problem ? Feather.ALERT_TRIANGLE : Feather.CHECK_CIRCLE),
            body,
            Parts.iconButton(Feather.X, "Dismiss", () -> notices.dismiss(notice)));
    card.getStyleClass().add(problem ? "problem" : "good-news");
    card.setUserData(notice);
    if (!problem) {
      PauseTransition reading =
          new PauseTransition(notice.next().isPresent() ? TIME_TO_ACT : TIME_TO_READ);
      reading.setOnFinished(event -> notices.dismiss(notice));
      reading.play();
    }
    return card;
  }
}
