package org.preceptor.app.ui.review.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.DraftPhases;
import org.preceptor.app.ui.desk.DraftPhases.Steering;
import org.preceptor.app.ui.desk.LiveTimeline;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Theme;
import org.preceptor.app.ui.review.timeline.DragViewModel.Handles;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/** The open case's lanes. They are built afresh only when one comes or goes. */
final class TimelineRows extends VBox {

  /** All that decides the lanes. The rater's own saves leave it alone, and so interrupt no drag. */
  private record Layout(
      Procedure procedure,
      boolean remarks,
      List<AuthoredTrack> others,
      Optional<PhaseRun> run,
      Optional<String> watcher) {}

  private final List<LaneView> views = new ArrayList<>();
  private final ContextMenu menu = new ContextMenu();
  private final ObservableValue<Optional<Layout>> layout;
  private final Desk desk;
  private final TimelineBoard board;
  private final TimelineViewModel edits;
  private final MarkGestures gestures;
  private final ObservableValue<Remarks> remarks;
  private final Playhead playhead;
  private final Node zoomButtons;
  private final Node steering;
  private final Label advice =
      Parts.label("Press a phase's key, or its button above, where that phase begins.", "advice");
  private final Label origin = Parts.badge("from model", "draft");

  TimelineRows(
      Desk desk,
      TimelineBoard board,
      TimelineViewModel edits,
      MarkGestures gestures,
      Playhead playhead,
      Node zoomButtons) {
    this.gestures = gestures;
    this.desk = desk;
    this.board = board;
    this.edits = edits;
    this.playhead = playhead;
    this.zoomButtons = zoomButtons;
    steering = steering(desk.draftPhases());
    getStyleClass().add("lanes");
    advice.visibleProperty().bind(edits.track().map(Track::isEmpty));
    advice.setMouseTransparent(true);
    origin.visibleProperty().bind(edits.begunFrom().map(Optional::isPresent));
    origin.setTooltip(new Tooltip());
    origin
        .getTooltip()
        .textProperty()
        .bind(
            edits
                .begunFrom()
                .map(
                    from ->
                        from.map(
                                m ->
                                    "Begun from "
                                        + (desk.blindMode().worn().get() ? "a model" : m.name()))
                            .orElse("")));
    StackPane.setAlignment(origin, Pos.CENTER_RIGHT);
    StackPane.setMargin(origin, new Insets(0, 6, 0, 0));

    ObservableValue<Optional<CaseWork>> work = desk.openCase().work();
    remarks =
        Bindings.createObjectBinding(
            () -> work.getValue().map(Remarks::of).orElse(Remarks.NONE), work);
    layout =
        Bindings.createObjectBinding(
            () -> work.getValue().map(this::layoutOf), remarks, desk.rater(), edits.soFar());
    layout.subscribe((was, now) -> getChildren().setAll(now.map(this::build).orElse(List.of())));
    ChangeListener<Object> repaint = (changed, was, now) -> views.forEach(LaneView::repaint);
    List.of(
            work,
            edits.track(),
            desk.draftPhases().track(),
            edits.soFar(),
            board.scale,
            playhead.ready())
        .forEach(cause -> cause.addListener(repaint));
    Theme.follow(desk.services().theme(), this, () -> views.forEach(LaneView::repaint));
  }

  private Layout layoutOf(CaseWork work) {
    List<AuthoredTrack> others = FurtherLanes.standIn(work, desk.rater().get()).stream().toList();
    return new Layout(
        work.subject().procedure(),
        !remarks.getValue().isEmpty(),
        others,
        work.latestPhaseRun(),
        edits.soFar().getValue().map(LiveTimeline::model));
  }

  private List<Node> build(Layout layout) {
    views.clear();
    Procedure procedure = layout.procedure();
    LaneView axis = view(TimelineRow.axis(playhead), Handles.NONE);
    axis.heading().getChildren().setAll(zoomButtons);
    List<Node> rows = new ArrayList<>(List.of(axis));
    if (layout.remarks()) {
      LaneView row = view(TimelineRow.remarks(remarks::getValue), Handles.NONE);
      gestures.offerOn(row, remarks.getValue().lanes());
      rows.add(row);
    }
    rows.add(own(procedure));
    layout
        .others()
        .forEach(each -> rows.add(view(TimelineRow.other(each, procedure), Handles.NONE)));
    layout.run().ifPresent(run -> rows.add(model(run, procedure)));
    layout.watcher().ifPresent(model -> rows.add(soFar(model, procedure)));
    return rows;
  }

  private LaneView own(Procedure procedure) {
    LaneView own = view(TimelineRow.own(edits.track()::getValue, procedure), Handles.OWN);
    own.heading().getChildren().add(origin);
    Parts.withId("own-track", own.strip()).getChildren().add(advice);
    own.offer(
        menu,
        sceneX -> {
          Time time = board.ownTimeAt(sceneX);
          Optional<TimeRange> selected = selection().filter(range -> range.contains(time));
          return EditMenu.at(time, selected, procedure, edits);
        });
    return own;
  }

  private LaneView model(PhaseRun run, Procedure procedure) {
    LaneView model =
        view(TimelineRow.model(desk.draftPhases().track()::getValue, procedure), Handles.DRAFT);
    Parts.withId("model-track", model.strip());
    if (run.track().isEmpty()) {
      Label none =
          Parts.label("It gave this video no phases. The caution below says why.", "advice");
      model.strip().getChildren().add(none);
      return model;
    }
    VBox heading = new VBox(model.heading().getChildren().get(0), steering);
    heading.setAlignment(Pos.CENTER_LEFT);
    model.heading().getChildren().setAll(heading);
    model.offer(
        menu,
        sceneX -> {
          Time time = playhead.snap(board.timeAt(sceneX));
          Optional<TimeRange> segment = edits.drafted().at(time).map(Segment::range);
          Menu moment = new Menu("The moment at " + time.clock() + " is");
          moment
              .getItems()
              .setAll(EditMenu.phases(procedure, phase -> edits.markMoment(time, phase)));
          return List.of(
              moment,
              new SeparatorMenuItem(),
              EditMenu.item("Adopt this segment", segment.isPresent(), () -> edits.adopt(segment)),
              EditMenu.item(
                  "Adopt the selection", selection().isPresent(), () -> edits.adopt(selection())),
              EditMenu.item("Adopt all", true, () -> edits.adopt(Optional.empty())));
        });
    return model;
  }

  /** It stands where the model's lane will, and can be neither adopted nor steered. */
  private LaneView soFar(String model, Procedure procedure) {
    ObservableValue<Track> track = Optionals.map(edits.soFar(), LiveTimeline::track, Track.EMPTY);
    return view(TimelineRow.soFar(model, track::getValue, procedure), Handles.NONE);
  }

  /** Says whether the model's lane follows the rater's marks, and switches that. */
  private static Hyperlink steering(DraftPhases draft) {
    Hyperlink link =
        Parts.named(
            new Hyperlink(), "Show the model's own phases, or those redone around yours (Shift+A)");
    link.getStyleClass().add("steering");
    link.setFocusTraversable(false);
    link.textProperty()
        .bind(
            draft
                .steering()
                .map(now -> now == Steering.ON ? "follows your marks" : "its own opinion"));
    link.setOnAction(event -> draft.switchSteering());
    return Parts.shownWhen(
        draft.steering().map(now -> now == Steering.ON || now == Steering.OFF),
        Parts.withId("steering", link));
  }

  private LaneView view(TimelineRow lane, Handles handles) {
    LaneView view = new LaneView(lane, board.scale, desk.services().theme());
    board.track(view, handles);
    views.add(view);
    return view;
  }

  private Optional<TimeRange> selection() {
    return desk.openCase().selection().get();
  }
}
