package org.preceptor.app.ui.kit;

import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.Property;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** The controls of forms. Each is given the name that a screen reader says. */
public final class Fields {
  private Fields() {}

  public static TextField text(String name, StringProperty value) {
    TextField field = new TextField();
    field.setAccessibleText(name);
    field.textProperty().bindBidirectional(value);
    return field;
  }

  public static TextField text(String name, String prompt, StringProperty value) {
    TextField field = text(name, value);
    field.setPromptText(prompt);
    return field;
  }

  /** A few wrapping lines. */
  public static TextArea lines(String name, StringProperty value) {
    TextArea area = Parts.textArea(name, name);
    area.setPrefRowCount(2);
    area.textProperty().bindBidirectional(value);
    return area;
  }

  /** One of some items. While it has the focus, the arrows and Space are its own. */
  public static <T> ComboBox<T> choice(
      String name, ObservableList<T> items, Function<T, String> words) {
    ComboBox<T> box = new ComboBox<>(items);
    box.setAccessibleText(name);
    box.setConverter(
        new StringConverter<>() {
          @Override
          public String toString(@Nullable T item) {
            return item == null ? "" : words.apply(item);
          }

          @Override
          public T fromString(String text) {
            throw new UnsupportedOperationException("A choice is never typed into");
          }
        });
    Keys.reserve(box, event -> event.getCode().isArrowKey() || event.getCode() == KeyCode.SPACE);
    return box;
  }

  /** As the other, but it shows and sets {@code chosen}. */
  public static <T> ComboBox<T> choice(
      String name, ObservableList<T> items, Function<T, String> words, Property<T> chosen) {
    ComboBox<T> box = choice(name, items, words);
    box.valueProperty().bindBidirectional(chosen);
    return box;
  }

  /** One of an enum's values. */
  public static <T> ComboBox<T> choice(
      String name, T[] values, Function<T, String> words, Property<T> chosen) {
    return choice(name, FXCollections.observableArrayList(values), words, chosen);
  }

  public static CheckBox tick(String text, BooleanProperty value) {
    CheckBox box = new CheckBox(text);
    box.selectedProperty().bindBidirectional(value);
    return box;
  }

  /** The control under its caption. */
  public static VBox captioned(String caption, Region control) {
    Label label = Parts.label(caption, "muted", "fine");
    label.setLabelFor(control);
    control.setMaxWidth(Double.MAX_VALUE);
    return Parts.column("tight", label, control);
  }

  /** Lets the node take the spare room in its row. */
  public static <T extends Region> T growing(T node) {
    HBox.setHgrow(node, Priority.ALWAYS);
    node.setMinWidth(0);
    node.setPrefWidth(1);
    node.setMaxWidth(Double.MAX_VALUE);
    return node;
  }

  public static <T extends Region> T wide(double width, T node) {
    node.setMinWidth(width);
    node.setPrefWidth(width);
    node.setMaxWidth(width);
    return node;
  }
}
