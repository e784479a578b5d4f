package org.preceptor.app.ui.review.marks;

import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.control.Tab;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.kit.DrawingViewModel;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Placeholder;
import org.preceptor.app.ui.kit.Theme;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.timeline.Time;

/** The rater's marks, under the means to add or edit one. */
public final class NotesTab extends Tab {
  private final ListView<Mark> list = Parts.withId("marks", new ListView<>());
  private final VBox page = Parts.column("comments");
  private final MarksViewModel model;
  private final PickerViewModel picking;
  private final ObservableValue<List<Mark>> listed;
  private final ObservableValue<Boolean> busy;
  private final MarkEditor editor;
  private final Playhead playhead;
  private final Desk desk;
  private boolean pressWasPickers;

  NotesTab(
      Desk desk, Keys keys, MarksViewModel model, DrawingViewModel drawing, Playhead playhead) {
    super("Notes");
    this.desk = desk;
    this.model = model;
    this.playhead = playhead;
    picking = new PickerViewModel(desk, model);
    listed = model.listed();
    busy =
        Bindings.createBooleanBinding(
            () ->
                model.editing().getValue().isPresent() || picking.question().getValue().isPresent(),
            model.editing(),
            picking.question());
    // The page is no control, so with the focus on it every key is the screen's again.
    editor = new MarkEditor(model, drawing, playhead, page::requestFocus);
    Node buttons = buttons();
    buttons.disableProperty().bind(desk.openCase().subject().map(Optional::isEmpty));
    VBox stretches = new VBox();
    Parts.fill(stretches, model.open().starts(), this::openStretch);
    page.getChildren()
        .addAll(
            Parts.shownWhen(busy.map(is -> !is), buttons),
            new MarkPicker(picking, model, page::requestFocus),
            Parts.shownWhen(model.editing().map(Optional::isPresent), editor),
            stretches,
            list());
    // A label's letter may open the editor, and must not also be typed there.
    page.addEventFilter(
        KeyEvent.KEY_PRESSED, event -> pressWasPickers = event.getTarget() instanceof MarkPicker);
    page.addEventFilter(
        KeyEvent.KEY_TYPED,
        event -> {
          if (pressWasPickers) {
            event.consume();
          }
        });
    page.addEventFilter(KeyEvent.KEY_RELEASED, event -> pressWasPickers = false);
    setContent(Theme.style(NotesTab.class, "marks.css", page));
    model
        .editing()
        .subscribe(
            (was, now) -> {
              if (was.isEmpty()) {
                showEditor();
              }
            });

    keys.add(MenuTopic.ASSESSMENT, "Mark an event, or anything else", () -> pick(false), "P");
    keys.add(
        MenuTopic.ASSESSMENT, "Start or end a stretch of anything", () -> pick(true), "Shift+P");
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
    keys.add(MenuTopic.ASSESSMENT, "Go to the list of notes and marks", this::browse, "E");
    keys.explain(MenuTopic.ASSESSMENT, "In the list: edit, or remove", "Enter", "Delete");
  }

  /** Whether a mark is being made or edited, which brings this tab beside a full screen. */
  public ObservableValue<Boolean> writing() {
    return busy;
  }

  private Node buttons() {
    FlowPane row =
        new FlowPane(
            6,
            6,
            commentButton(Comment.Kind.STRENGTH, "Comment on a strength here (Shift+C)"),
            commentButton(Comment.Kind.IMPROVE, "Comment on something to improve here (C)"),
            Parts.named(
                Parts.withId(
                    "add-takeover", Parts.button(Feather.USERS, "Takeover", this::takeover)),
                "Mark where the supervisor took over (T)"),
            Parts.named(
                Parts.withId(
                    "add-mark",
                    Parts.button(Feather.FLAG, "Event or other mark", () -> pick(false))),
                "Mark this moment, or the selection (P)"),
            Parts.named(
                Parts.button(Feather.MORE_HORIZONTAL, "Stretch", () -> pick(true)),
                "Start or end a stretch (Shift+P)"));
    row.getStyleClass().add("add-marks");
    return row;
  }

  private Button commentButton(Comment.Kind kind, String name) {
    Button button = Parts.button(kind.title(), () -> comment(kind));
    button.setGraphic(MarkCell.icon(kind));
    return Parts.named(button, name);
  }

  private Node openStretch(Mark start) {
    return Parts.row(
        "aside",
        Parts.paragraph(howToEnd(start.laneLabel(), start.start()), "fine"),
        Parts.spring(),
        Parts.button("End here", () -> picking.end(start.laneLabel()), "small"),
        Parts.button("Cancel", () -> model.open().drop(start.laneLabel()), "small"));
  }

  private static String howToEnd(LaneLabel what, Time start) {
    return what.equals(Lane.SUPERVISOR)
        ? "Takeover from " + start.clock() + ". Press T where it ends."
        : what.label() + " from " + start.clock() + ". Shift+P and its key end it.";
  }

  private Node list() {
    list.setAccessibleText("Comments, takeovers and marks");
    list.setCellFactory(view -> new MarkCell(model, playhead, model::edit));
    list.setPlaceholder(
        new Placeholder(
            Feather.MESSAGE_SQUARE,
            "No notes yet",
            "Press C to comment on the frame on show, or P to mark an event. The report prints each"
                + " comment beside its picture."));
    listed.subscribe((was, now) -> show(now));
    Keys.reserve(list, NotesTab::isTheLists);
    list.addEventFilter(KeyEvent.KEY_PRESSED, this::take);
    VBox.setVgrow(list, Priority.ALWAYS);
    return list;
  }

  private void show(List<Mark> marks) {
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
      case ENTER -> model.edit(list.getItems().get(index));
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
    model.comment(kind);
  }

  private void pick(boolean stretch) {
    comeForward();
    picking.ask(stretch);
  }

  /** On the mark's own frame, unless a box is to be drawn further into it. */
  private void showEditor() {
    comeForward();
    playhead.pause();
    model
        .editing()
        .getValue()
        .filter(mark -> !mark.range().contains(model.now()))
        .ifPresent(mark -> playhead.seek(mark.start()));
    editor.focus();
  }

  private void takeover() {
    comeForward();
    model.stretch(Lane.SUPERVISOR, model.now());
    if (desk.fullScreen().get()) {
      model
          .open()
          .startOf(Lane.SUPERVISOR)
          .map(start -> howToEnd(Lane.SUPERVISOR, start))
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
