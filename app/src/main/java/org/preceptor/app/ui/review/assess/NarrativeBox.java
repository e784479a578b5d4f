package org.preceptor.app.ui.review.assess;

import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.store.domain.timeline.Time;

/**
 * The narrative: a text box while it is being written, and otherwise text with its times linked.
 */
public final class NarrativeBox extends StackPane {
  static final KeyCombination INSERT_TIME = KeyCombination.valueOf("Shortcut+T");

  private final TextArea area;
  private final LinkedText linked;
  private final ScrollPane reading;

  public NarrativeBox(String id, OwnAssessment own, Playhead playhead) {
    getStyleClass().add("narrative");
    area =
        Parts.withId(
            id,
            Parts.textArea(
                "Narrative",
                "Your narrative: what went well, and what to work on next. A time such as 1:24"
                    + " becomes a link."));
    // Not disabled, which would move the focus each time that another case is opened.
    area.editableProperty().bind(own.editable());
    area.textProperty().bindBidirectional(own.narrative());
    area.focusedProperty().subscribe((was, now) -> own.history().endTyping());
    area.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (INSERT_TIME.match(event) && area.isEditable()) {
            area.replaceSelection(playhead.position().getValue().clock());
            event.consume();
          }
        });

    linked = new LinkedText(playhead::seek);
    linked.setOnMouseClicked(this::writeWhereClicked);
    reading = Parts.scrolling(linked);
    reading.setFitToHeight(true);
    reading.setPrefViewportHeight(1);
    reading.setVisible(false);
    // It stays in the scene under the writer's hands, so that Tab goes on to its links.
    reading.opacityProperty().bind(area.focusedProperty().map(writing -> writing ? 0 : 1));
    reading.mouseTransparentProperty().bind(area.focusedProperty());
    ObservableValue<Time> duration =
        own.form().map(now -> now.map(Form::duration).orElse(Time.ZERO));
    area.textProperty().subscribe((was, now) -> link(duration.getValue()));
    duration.subscribe((was, now) -> link(now));
    getChildren().addAll(area, reading);
  }

  ObservableValue<Boolean> writing() {
    return area.focusedProperty();
  }

  /** Puts the cursor at the end of the text. */
  public void write() {
    area.requestFocus();
    area.end();
  }

  private void link(Time duration) {
    linked.show(area.getText(), duration);
    reading.setVisible(linked.hasLinks());
  }

  private void writeWhereClicked(MouseEvent event) {
    Insets padding = linked.getInsets();
    Point2D inText = new Point2D(event.getX() - padding.getLeft(), event.getY() - padding.getTop());
    area.requestFocus();
    area.positionCaret(linked.hitTest(inText).getInsertionIndex());
  }
}
