package org.preceptor.app.ui.review.marks;

import java.util.Locale;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.Mark;

/** One mark in the list. A click goes to its moment, and a double click edits it. */
final class MarkCell extends ListCell<Mark> {
  private static final double PADDING = 24;

  private final MarksViewModel model;
  private final Consumer<Mark> edit;

  MarkCell(MarksViewModel model, Playhead playhead, Consumer<Mark> edit) {
    this.model = model;
    this.edit = edit;
    // Otherwise a long comment would widen the list instead of wrapping.
    setPrefWidth(0);
    setOnMouseClicked(
        event -> {
          Mark mark = getItem();
          if (mark != null) {
            playhead.seek(mark.start());
            if (event.getClickCount() == 2) {
              edit.accept(mark);
            }
          }
        });
  }

  private static Node icon(Mark mark) {
    return switch (mark.lane()) {
      case Lane.COMMENTS -> icon(Comment.of(mark).kind());
      case Lane.OPERATOR -> new FontIcon(Feather.USERS);
      default -> new FontIcon(Feather.FLAG);
    };
  }

  static FontIcon icon(Comment.Kind kind) {
    FontIcon icon =
        new FontIcon(
            switch (kind) {
              case STRENGTH -> Feather.THUMBS_UP;
              case IMPROVE -> Feather.TARGET;
              case NOTE -> Feather.INFO;
            });
    icon.getStyleClass().add(kind.name().toLowerCase(Locale.ROOT));
    return icon;
  }

  @Override
  protected void updateItem(@Nullable Mark mark, boolean empty) {
    super.updateItem(mark, empty);
    setGraphic(mark == null ? null : card(mark));
    setAccessibleText(
        mark == null
            ? null
            : MarkWords.clock(mark)
                + ", "
                + MarkWords.title(mark)
                + mark.detail().note().map(note -> ": " + note).orElse(""));
  }

  @Override
  protected double computePrefHeight(double width) {
    Node card = getGraphic();
    return card == null
        ? super.computePrefHeight(width)
        : snappedTopInset()
            + card.prefHeight(getListView().getWidth() - 2 * PADDING)
            + snappedBottomInset();
  }

  private Node card(Mark mark) {
    VBox card = Parts.column("mark");
    card.prefWidthProperty().bind(widthProperty().subtract(PADDING));
    card.getChildren().add(heading(mark));
    mark.detail().note().ifPresent(note -> card.getChildren().add(Parts.paragraph(note.strip())));
    String extras = MarkWords.extras(mark);
    if (!extras.isEmpty()) {
      card.getChildren().add(Parts.label(extras, "hint"));
    }
    return card;
  }

  private Node heading(Mark mark) {
    Label time = Parts.label(MarkWords.clock(mark), "when");
    time.setMinWidth(USE_PREF_SIZE);
    return Parts.row(
        "mark-heading",
        icon(mark),
        Parts.label(MarkWords.title(mark), "strong"),
        time,
        Parts.spring(),
        button(Feather.EDIT_2, "Edit (Enter)", () -> edit.accept(mark)),
        button(Feather.TRASH_2, "Remove (Delete)", () -> model.remove(mark)));
  }

  private static Button button(Ikon icon, String name, Runnable action) {
    Button button = Parts.iconButton(icon, name, action);
    button.setFocusTraversable(false);
    return button;
  }
}
