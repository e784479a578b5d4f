package org.preceptor.app.ui.review.comments;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.control.Tab;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Placeholder;
import org.preceptor.app.ui.review.assess.OwnAssessment;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.timeline.Time;

/** The rater's comments and the supervisor's takeovers, under the means to add or edit one. */
public final class CommentsTab extends Tab {
  private final ListView<PinnedNote> list = Parts.withId("marks", new ListView<>());
  private final VBox page = Parts.column("comments");
  private final CommentsViewModel model;
  private final MarkEditor editor;
  private final Playhead playhead;
  private final Desk desk;

  public CommentsTab(Desk desk, Keys keys, OwnAssessment own, Playhead playhead) {
    super("Notes");
    this.desk = desk;
    this.playhead = playhead;
    model =
        new CommentsViewModel(
            own, playhead.position(), desk.openCase().selection(), desk.services().notices());
    // The page is no control, so with the focus on it every key is the screen's again.
    editor = new MarkEditor(model, playhead, page::requestFocus);
    Node buttons = buttons();
    buttons.disableProperty().bind(desk.openCase().subject().map(Optional::isEmpty));
    page.getChildren()
        .addAll(
            Parts.shownWhen(model.editing().map(Optional::isEmpty), buttons),
            Parts.shownWhen(model.editing().map(Optional::isPresent), editor),
            Parts.shownWhen(model.takeoverFrom().map(Optional::isPresent), openTakeover()),
            list());
    setContent(page);

    keys.add(
        MenuTopic.ASSESSMENT,
        "Comment: something to improve",
        () -> comment(Comment.Kind.IMPROVE),
        "C");
    keys.add(
        MenuTopic.ASSESSMENT,
        "Comment: a strength",
        () -> comment(Comment.Kind.STRENGTH),
        "Shift+C");
    keys.add(MenuTopic.ASSESSMENT, "Start or end a supervisor's takeover", this::takeover, "T");
    keys.add(MenuTopic.ASSESSMENT, "Go to the list of comments", this::browse, "E");
    keys.explain(MenuTopic.ASSESSMENT, "In the list: edit, or remove", "Enter", "Delete");
  }

  /** Whether a comment is being written, which brings this tab beside a full screen. */
  public ObservableValue<Boolean> writing() {
    return model.editing().map(Optional::isPresent);
  }

  private Node buttons() {
    return Parts.row(
        "add-marks",
        commentButton(Comment.Kind.STRENGTH, "Comment on a strength here (Shift+C)"),
        commentButton(Comment.Kind.IMPROVE, "Comment on something to improve here (C)"),
        Parts.named(
            Parts.withId("add-takeover", Parts.button(Feather.USERS, "Takeover", this::takeover)),
            "Mark where the supervisor took over (T)"));
  }

  private Button commentButton(Comment.Kind kind, String name) {
    Button button = Parts.button(kind.title(), () -> comment(kind));
    button.setGraphic(MarkCell.icon(kind));
    return Parts.named(button, name);
  }

  private Node openTakeover() {
    return Parts.row(
        "aside",
        Parts.paragraph(
            model.takeoverFrom().map(from -> from.map(CommentsTab::takeoverFrom).orElse("")),
            "fine"),
        Parts.spring(),
        Parts.button("End here", model::takeover, "small"),
        Parts.button("Cancel", model::cancelTakeover, "small"));
  }

  private static String takeoverFrom(Time start) {
    return "Takeover from " + start.clock() + ". Press T where it ends.";
  }

  private Node list() {
    list.setAccessibleText("Comments and takeovers");
    list.setCellFactory(view -> new MarkCell(model, playhead, this::edit));
    list.setPlaceholder(
        new Placeholder(
            Feather.MESSAGE_SQUARE,
            "No comments yet",
            "Press C to comment on the frame on show, or select a range first. The report"
                + " prints each comment beside its picture."));
    model.marks().subscribe((was, now) -> show(now));
    Keys.reserve(list, CommentsTab::isTheLists);
    list.addEventFilter(KeyEvent.KEY_PRESSED, this::take);
    VBox.setVgrow(list, Priority.ALWAYS);
    return list;
  }

  private void show(List<PinnedNote> marks) {
    int chosen = list.getSelectionModel().getSelectedIndex();
    list.getItems().setAll(marks);
    list.getSelectionModel().select(Math.min(chosen, marks.size() - 1));
    setText(marks.isEmpty() ? "Notes" : "Notes (" + marks.size() + ")");
  }

  private void take(KeyEvent event) {
    if (!isTheLists(event) || list.getItems().isEmpty()) {
      return;
    }
    int index = Math.max(0, list.getSelectionModel().getSelectedIndex());
    switch (event.getCode()) {
      case UP -> choose(index - 1);
      case DOWN -> choose(index + 1);
      case ENTER -> edit(list.getItems().get(index));
      default -> model.remove(list.getItems().get(index));
    }
    event.consume();
  }

  private static boolean isTheLists(KeyEvent event) {
    return !event.isShortcutDown()
        && List.of(KeyCode.UP, KeyCode.DOWN, KeyCode.ENTER, KeyCode.DELETE, KeyCode.BACK_SPACE)
            .contains(event.getCode());
  }

  private void choose(int index) {
    if (index >= 0 && index < list.getItems().size()) {
      list.getSelectionModel().select(index);
      list.scrollTo(Math.max(0, index - 1));
      playhead.seek(list.getItems().get(index).start());
    }
  }

  private void browse() {
    desk.fullScreen().set(false);
    comeForward();
    list.requestFocus();
    if (list.getSelectionModel().isEmpty()) {
      list.getSelectionModel().selectFirst();
    }
  }

  private void comment(Comment.Kind kind) {
    comeForward();
    playhead.pause();
    model.comment(kind);
    editor.focus();
  }

  private void edit(PinnedNote mark) {
    model.edit(mark);
    editor.focus();
  }

  private void takeover() {
    comeForward();
    model.takeover();
    if (desk.fullScreen().get()) {
      model
          .takeoverFrom()
          .getValue()
          .map(CommentsTab::takeoverFrom)
          .ifPresent(desk.services().notices()::goodNews);
    }
  }

  /** Changing tabs must not leave the focus on a control that is no longer on show. */
  private void comeForward() {
    getTabPane().getSelectionModel().select(this);
    if (!desk.fullScreen().get()) {
      page.requestFocus();
    }
  }
}
