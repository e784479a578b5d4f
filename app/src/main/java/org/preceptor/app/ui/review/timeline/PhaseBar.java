package org.preceptor.app.ui.review.timeline;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.draw.timeline.PhaseLook;
import org.preceptor.app.ui.desk.OpenCase;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.kit.CappedPane;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.PhaseSwatch;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.timeline.Time;

/** A button for each phase, which is also the timeline's legend, beside the other edits. */
final class PhaseBar extends HBox {
  private static final double THREE_LINES = 84;

  private final FlowPane phases = new FlowPane();
  private final TimelineViewModel model;

  PhaseBar(TimelineViewModel model, OpenCase openCase, Playhead playhead) {
    ObservableValue<Optional<Case>> subject = openCase.subject();
    this.model = model;
    getStyleClass().addAll("row", "phase-bar");
    phases.getStyleClass().add("phases");
    subject
        .map(open -> open.map(Case::procedure))
        .subscribe((was, now) -> now.ifPresent(this::offer));
    ScrollPane scroll = new CappedPane(THREE_LINES, phases);
    setHgrow(scroll, Priority.ALWAYS);

    ContextMenu menu = new ContextMenu();
    Button edit = Parts.iconButton(Feather.SCISSORS, "Split, merge, relabel or clear", () -> {});
    edit.setOnAction(
        event -> {
          Procedure procedure = subject.getValue().orElseThrow().procedure();
          Time now = playhead.position().getValue();
          menu.getItems().setAll(EditMenu.at(now, openCase.selection().get(), procedure, model));
          menu.show(edit, Side.TOP, 0, 0);
        });
    scroll.disableProperty().bind(playhead.ready().map(ready -> !ready));
    edit.disableProperty().bind(scroll.disableProperty());
    getChildren().addAll(scroll, edit, openCase.history().buttons());
  }

  private void offer(Procedure procedure) {
    phases
        .getChildren()
        .setAll(procedure.phases().stream().map(phase -> button(procedure, phase)).toList());
  }

  private Button button(Procedure procedure, Phase phase) {
    PhaseLook look = PhaseLook.of(procedure, phase.id());
    Button button = Parts.button(look.name(), () -> model.startPhase(phase.id()), "phase");
    button.setGraphic(PhaseSwatch.of(look));
    return Parts.named(button, "Start “" + look.name() + "” at the playhead");
  }
}
