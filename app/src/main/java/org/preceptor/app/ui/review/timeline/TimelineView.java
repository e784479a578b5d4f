package org.preceptor.app.ui.review.timeline;

import java.util.function.BiFunction;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.draw.timeline.TimeScale;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.DraftPhases;
import org.preceptor.app.ui.desk.OpenCase;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.desk.Thumbnails;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Theme;
import org.preceptor.app.ui.review.marks.MarksViewModel;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.timeline.Time;

/** The phase buttons, above the lanes, above the tools for working from a model's draft. */
public final class TimelineView extends VBox {
  private final VBox rows = Parts.column("lanes");
  private final HBox modelTools = Parts.row("model-tools");
  private final BooleanProperty attachedShown = new SimpleBooleanProperty();
  private final TimelineBoard board;
  private final FurtherLanes further;

  public TimelineView(
      Desk desk, Keys keys, MarksViewModel marks, Playhead playhead, Thumbnails thumbnails) {
    OpenCase openCase = desk.openCase();
    TimelineViewModel edits = new TimelineViewModel(desk, playhead);
    ViewportViewModel view = new ViewportViewModel(openCase, playhead);
    DoubtViewModel doubts = new DoubtViewModel(openCase, edits, view, playhead);
    board = new TimelineBoard(rows, edits, view, playhead, thumbnails);
    board.setAccessibleRoleDescription("timeline");
    board
        .accessibleTextProperty()
        .bind(
            edits
                .track()
                .map(track -> "Timeline, with " + track.segments().size() + " of your segments"));
    MarkGestures gestures = new MarkGestures(marks, board, playhead, openCase.selection());
    rows.getChildren()
        .add(new TimelineRows(desk, board, edits, gestures, playhead, ZoomControls.buttons(view)));
    further = new FurtherLanes(desk, keys, board, gestures);
    rows.getChildren().add(further.view());
    CautionLine caution = new CautionLine(openCase);
    DraftPhases draft = desk.draftPhases();
    ObservableValue<Boolean> drafted = draft.track().map(track -> !track.isEmpty());
    modelTools
        .getChildren()
        .addAll(
            further.toggle(),
            caution.line(),
            Parts.shownWhen(drafted, draftTools(desk, edits, doubts, playhead)));

    getStyleClass().add("timeline");
    Theme.style(TimelineView.class, "timeline.css", this);
    // An attached row is for reading, and its height comes from the buttons before the picture.
    ObservableValue<Boolean> marking = desk.fullScreen().or(attachedShown).not();
    ObservableValue<Boolean> hasTools =
        further
            .present()
            .flatMap(
                any ->
                    openCase
                        .work()
                        .map(open -> any || open.flatMap(CaseWork::latestPhaseRun).isPresent()));
    getChildren()
        .addAll(
            Parts.shownWhen(marking, new PhaseBar(edits, openCase, playhead)),
            board,
            ZoomControls.scrollBar(view, board.scale.getValue().box()),
            // Above its line, which thus stays under the pointer to be closed again.
            caution.inFull(),
            Parts.shownWhen(hasTools, modelTools),
            Parts.shownWhen(
                doubts.reason().map(words -> !words.isEmpty()),
                Parts.withId("doubt-reason", Parts.label(doubts.reason(), "fine"))));
    Parts.shownWhen(
        openCase.work().map(open -> open.filter(w -> w.duration().isAfter(Time.ZERO)).isPresent()),
        this);
    TimelineKeys.addEdits(keys, edits, playhead.position());
    TimelineKeys.addView(keys, view);
    TimelineKeys.addModel(
        keys.when(drafted), doubts, draft, () -> edits.adopt(view.selection.get()));
  }

  public BooleanProperty lanesOpen() {
    return further.open;
  }

  /** Where time lies across an attached row, which has room for names to the left of the box. */
  public ObservableValue<TimeScale> scale() {
    return board.scale;
  }

  /**
   * Adds a row under the lanes. The playhead crosses it, and it scrubs and zooms as they do.
   *
   * @param caption what goes under it, clear of the playhead
   * @param switches its controls, which join the model's tools
   * @param hint what to say to a pointer at an x and a y in the row
   */
  public void attach(
      Node row, Node caption, Node switches, BiFunction<Double, Double, String> hint) {
    rows.getChildren().add(row);
    attachedShown.bind(row.visibleProperty());
    setMargin(caption, new Insets(0, 0, 0, scale().getValue().box().x()));
    getChildren().add(getChildren().indexOf(board) + 1, caption);
    modelTools.getChildren().add(1, switches);
    board.track(row, hint, DragViewModel.Handles.NONE);
  }

  private static Node momentButton(Desk desk, TimelineViewModel edits, Playhead playhead) {
    MenuButton button =
        Parts.named(
            new MenuButton("This moment is"),
            "Say which phase this moment is, and the model redoes the rest (Alt and the phase's"
                + " key)");
    button.getStyleClass().add("small");
    button.setMinWidth(USE_PREF_SIZE);
    button.setOnShowing(event -> playhead.pause());
    button.setPopupSide(Side.TOP);
    desk.openCase()
        .subject()
        .subscribe(
            (was, now) ->
                now.ifPresent(
                    open ->
                        button
                            .getItems()
                            .setAll(
                                EditMenu.phases(
                                    open.procedure(),
                                    phase ->
                                        edits.markMoment(playhead.position().getValue(), phase)))));
    return Parts.shownWhen(
        desk.draftPhases().steering().map(DraftPhases.Steering::spreads),
        Parts.withId("moment", button));
  }

  private static Node draftTools(
      Desk desk, TimelineViewModel edits, DoubtViewModel doubts, Playhead playhead) {
    OpenCase openCase = desk.openCase();
    Button doubt =
        Parts.named(
            Parts.button(Feather.HELP_CIRCLE, "Next doubt", doubts::next, "small"),
            "Next doubt: where the model disagrees with you or is least sure (D)");
    Button adopt =
        Parts.named(
            Parts.button(Feather.COPY, "", () -> edits.adopt(openCase.selection().get()), "small"),
            "Adopt the model's phases as your own, recorded as begun from it (A)");
    adopt
        .textProperty()
        .bind(openCase.selection().map(part -> part.isPresent() ? "Adopt selection" : "Adopt all"));
    return Parts.row(
        "draft-tools",
        momentButton(desk, edits, playhead),
        Parts.withId("next-doubt", doubt),
        Parts.withId("adopt", adopt));
  }
}
