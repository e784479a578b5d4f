package org.preceptor.app.ui.benchmark;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import org.preceptor.app.draw.slide.ClipSlide;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Theme;
import org.preceptor.app.ui.teach.stage.ClipPlayer;
import org.preceptor.app.ui.teach.stage.SlideLayout;
import org.preceptor.app.ui.teach.stage.StageControls;
import org.preceptor.app.ui.teach.stage.StageView;
import org.preceptor.app.workflow.teach.StagedClip;

/** A disputed stretch on the video, over each rater's phases and a button for each. */
final class SettlingPane extends BorderPane {
  private final SettlingViewModel model;

  /** {@code tracks} shows the raters' phases and the agreed ones. */
  SettlingPane(SettlingViewModel model, Node tracks) {
    this.model = model;
    Theme.style(StageView.class, "stage.css", this);
    ClipPlayer player = model.player();
    StageView stage =
        new StageView(
            player.projector(),
            player.staged().map(open -> open.map(SettlingPane::scenery).orElse(SlideLayout.BLACK)));
    FlowPane versions = new FlowPane(8, 6);
    Parts.fill(
        versions, Optionals.map(model.dispute(), this::buttons, List.of()), button -> button);
    setTop(
        Parts.row(
            "stage-bar",
            Fields.growing(
                Parts.label(
                    Optionals.text(model.dispute(), SettlingViewModel.Dispute::title), "strong")),
            Parts.button("Back (←)", () -> model.step(-1), "quiet"),
            Parts.button("Again (R)", () -> model.step(0), "quiet"),
            Parts.button("Skip (→)", () -> model.step(1), "quiet"),
            Parts.button("Close", model::close, "quiet")));
    setCenter(
        StageControls.around(stage, player.trouble(), StageControls.transport(player.projector())));
    setBottom(Parts.column("settling", tracks, versions));
    setMinSize(0, 0);

    Keys.reserve(this, event -> action(event).isPresent());
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        event ->
            action(event)
                .ifPresent(
                    action -> {
                      action.run();
                      event.consume();
                    }));
    model
        .dispute()
        .subscribe((was, now) -> now.ifPresent(any -> Platform.runLater(this::requestFocus)));
  }

  private List<Node> buttons(SettlingViewModel.Dispute dispute) {
    List<String> versions = dispute.versions();
    return IntStream.range(0, versions.size())
        .<Node>mapToObj(
            place ->
                Parts.button((place + 1) + "  " + versions.get(place), () -> model.take(place)))
        .toList();
  }

  private Optional<Runnable> action(KeyEvent event) {
    String key = Keys.legend(event);
    if (key.matches("[1-9]")) {
      return Optional.of(() -> model.take(Integer.parseInt(key) - 1));
    }
    return switch (event.getCode()) {
      case LEFT -> Optional.of(() -> model.step(-1));
      case RIGHT -> Optional.of(() -> model.step(1));
      case R -> Optional.of(() -> model.step(0));
      case SPACE -> Optional.of(model.player()::playOrPause);
      default -> Optional.empty();
    };
  }

  private static SlideLayout scenery(StagedClip open) {
    ClipSlide slide = open.slide(Set.of());
    return (clock, bounds) -> slide.layOut(open.frameAt(clock), bounds);
  }
}
