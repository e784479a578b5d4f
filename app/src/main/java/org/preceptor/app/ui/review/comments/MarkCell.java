package org.preceptor.app.ui.review.comments;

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

/** One mark in the list. A click goes to its moment, and a double click edits it. */
final class MarkCell extends ListCell<PinnedNote> {
  private static final double PADDING = 24;

  private final CommentsViewModel model;
  private final Consumer<PinnedNote> edit;

  MarkCell(CommentsViewModel model, Playhead playhead, Consumer<PinnedNote> edit) {
    this.model = model;
    this.edit = edit;
    // Otherwise a long comment would widen the list instead of wrapping.
    setPrefWidth(0);
    setOnMouseClicked(
        event -> {
          PinnedNote mark = getItem();
          if (mark != null) {
            playhead.seek(mark.start());
            if (event.getClickCount() == 2) {
              edit.accept(mark);
            }
          }
        });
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
  protected void updateItem(@Nullable PinnedNote mark, boolean empty) {
    super.updateItem(mark, empty);
    setGraphic(mark == null ? null : card(mark));
    setAccessibleText(mark == null ? null : mark.spoken());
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

  private Node card(PinnedNote mark) {
    VBox card = Parts.column("mark");
    card.prefWidthProperty().bind(widthProperty().subtract(PADDING));
    if (mark instanceof PinnedNote.Note note) {
      Comment comment = note.comment();
      card.getChildren()
          .add(heading(mark, icon(comment.kind()), comment.kind().title(), comment.clock()));
      card.getChildren().add(Parts.paragraph(comment.text().strip()));
      comment.item().ifPresent(item -> card.getChildren().add(Parts.label(item, "hint")));
    } else if (mark instanceof PinnedNote.Takeover takeover) {
      card.getChildren()
          .add(
              heading(
                  mark,
                  new FontIcon(Feather.USERS),
                  PinnedNote.Takeover.TITLE,
                  takeover.range().clock()));
    }
    return card;
  }

  private Node heading(PinnedNote mark, Node icon, String title, String clock) {
    Label time = Parts.label(clock, "when");
    time.setMinWidth(USE_PREF_SIZE);
    return Parts.row(
        "mark-heading",
        icon,
        Parts.label(title, "strong"),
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
