package org.preceptor.app.ui.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ChangeListener;
import javafx.geometry.Pos;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.kit.CappedPane;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Time;
import org.preceptor.store.domain.TimeRange;

/** The phase buttons, above the lanes and the playhead that crosses them. */
public final class TimelineView extends VBox {
  private static final double MOST_HEIGHT = 230;

  private final VBox rows = Parts.column("lanes");
  private final Region marker = new Region();
  private final List<LaneView> lanes = new ArrayList<>();
  private final Desk desk;
  private final Playhead playhead;
  private final TimelineViewModel model;
  private final OwnLaneGestures gestures;
  private Optional<Layout> built = Optional.empty();

  /** All that decides the lanes. The rater's own saves leave it alone, and so interrupt no drag. */
  private record Layout(
      TimeRange whole, Procedure procedure, List<AuthoredTrack> others, Optional<PhaseRun> run) {}

  public TimelineView(Desk desk, Keys keys, Playhead playhead) {
    this.desk = desk;
    this.playhead = playhead;
    model = new TimelineViewModel(desk.openCase(), playhead);
    gestures = new OwnLaneGestures(model);
    getStyleClass().add("timeline");
    marker.getStyleClass().add("playhead");
    marker.setMouseTransparent(true);
    StackPane board = new StackPane(rows, marker);
    board.setAlignment(Pos.TOP_LEFT);
    board.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> requestFocus());
    ScrollPane scroll = new CappedPane(MOST_HEIGHT, board);
    getChildren().addAll(new PhaseBar(model, desk.openCase().subject(), playhead), scroll);
    Parts.shownWhen(
        desk.openCase().work().map(open -> open.flatMap(this::layoutOf).isPresent()), this);

    desk.openCase().work().addListener((changed, was, now) -> rebuild(now.flatMap(this::layoutOf)));
    ChangeListener<Object> repaint = (changed, was, now) -> lanes.forEach(LaneView::repaint);
    model.track().addListener(repaint);
    desk.services().theme().addListener(repaint);
    desk.onClose(() -> desk.services().theme().removeListener(repaint));
    playhead.position().addListener((changed, was, now) -> placeMarker());
    bind(keys);
  }

  private Optional<Layout> layoutOf(CaseWork work) {
    List<AuthoredTrack> others =
        work.tracks().stream()
            .filter(each -> !each.author().is(desk.rater().getValue()) && !each.track().isEmpty())
            .toList();
    return TimeRange.between(Time.ZERO, work.duration())
        .map(whole -> new Layout(whole, work.subject().procedure(), others, work.latestPhaseRun()));
  }

  private void rebuild(Optional<Layout> next) {
    if (next.equals(built)) {
      return;
    }
    built = next;
    lanes.clear();
    next.ifPresent(
        layout -> {
          Procedure procedure = layout.procedure();
          LaneView axis = scrubbing(Lane.axis(), layout.whole());
          axis.strip().widthProperty().addListener((changed, was, now) -> placeMarker());
          LaneView own = view(Lane.own(model.track()::getValue, procedure), layout.whole());
          gestures.attachTo(own, procedure);
          lanes.addAll(List.of(axis, own));
          Lane.ofOthers(layout.others(), layout.run(), procedure)
              .forEach(lane -> lanes.add(scrubbing(lane, layout.whole())));
        });
    rows.getChildren().setAll(lanes);
  }

  private LaneView view(Lane lane, TimeRange whole) {
    return new LaneView(lane, whole, desk.services().theme());
  }

  private LaneView scrubbing(Lane lane, TimeRange whole) {
    LaneView view = view(lane, whole);
    view.strip().setOnMousePressed(event -> playhead.seek(view.timeAt(event)));
    view.strip().setOnMouseDragged(event -> playhead.seek(view.timeAt(event)));
    return view;
  }

  private void placeMarker() {
    if (!lanes.isEmpty()) {
      double x = lanes.get(0).scale().x(playhead.position().getValue());
      marker.setTranslateX(Math.round(LaneView.NAME_WIDTH + x) - 1.0);
    }
  }

  private void bind(Keys keys) {
    keys.offerFirst(this::takePhaseKey);
    keys.bind("Delete", () -> model.clear(playhead.position().getValue()));
    keys.bind("Backspace", () -> model.clear(playhead.position().getValue()));
    keys.bind("Shortcut+Z", model::undo);
    keys.bind("Shortcut+Shift+Z", model::redo);
    keys.bind("Shortcut+Y", model::redo);
  }

  private boolean takePhaseKey(KeyEvent event) {
    Optional<String> phase = model.phaseWithKey(Keys.legend(event));
    if (event.isShiftDown()) {
      phase.ifPresent(id -> model.relabel(playhead.position().getValue(), id));
    } else {
      phase.ifPresent(model::startPhase);
    }
    return phase.isPresent();
  }
}
