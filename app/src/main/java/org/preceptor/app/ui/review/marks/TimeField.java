package org.preceptor.app.ui.review.marks;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.review.assess.WrittenTime;
import org.preceptor.store.domain.timeline.Time;

/** One end of a mark, which is typed or taken from the playhead. */
final class TimeField extends HBox {
  private final TextField field = new TextField();
  private final Consumer<Optional<Time>> onTime;
  private final Consumer<String> onNonsense;
  private String shown = "";

  /** {@code onTime} is given nothing when the field has been emptied. */
  TimeField(
      String name,
      Playhead playhead,
      Consumer<Optional<Time>> onTime,
      Consumer<String> onNonsense) {
    this.onTime = onTime;
    this.onNonsense = onNonsense;
    getStyleClass().addAll("row", "time-field");
    field.setId("mark-" + name);
    field.setAccessibleText("The " + name + ", as minutes and seconds");
    field.setPromptText(name);
    field.focusedProperty().subscribe((was, now) -> commit());
    getChildren()
        .addAll(
            field,
            Parts.iconButton(
                Feather.CROSSHAIR,
                "Move the " + name + " to the frame on show",
                () -> onTime.accept(Optional.of(playhead.position().getValue()))));
  }

  void show(Optional<Time> time) {
    shown = time.map(Time::clock).orElse("");
    field.setText(shown);
  }

  void focus() {
    field.requestFocus();
  }

  /** Says whether there was typing to pass on. Untouched text would round the time to a second. */
  boolean commit() {
    String typed = field.getText();
    if (typed.equals(shown)) {
      return false;
    }
    field.setText(shown);
    Optional<Time> time = WrittenTime.parse(typed);
    if (time.isPresent() || typed.isBlank()) {
      onTime.accept(time);
    } else {
      onNonsense.accept(typed);
    }
    return true;
  }
}
