package org.preceptor.app.ui.player;

import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.draw.Box;
import org.preceptor.app.draw.Shape;
import org.preceptor.app.draw.VideoOverlay;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.kit.DrawingView;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Placeholder;
import org.preceptor.app.ui.kit.Placeholder.Advice;
import org.preceptor.app.ui.player.PlayerViewModel.State;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Segment;
import org.preceptor.store.domain.Time;

/** The video with its overlay, above its controls. */
public final class PlayerView extends BorderPane {
  private static final int SKIP_SECONDS = 5;

  private final BooleanProperty overlayShown = new SimpleBooleanProperty(true);
  private final ObservableValue<Optional<CaseWork>> work;
  private final PlayerViewModel model;

  public PlayerView(Desk desk, Keys keys) {
    work = desk.openCase().work();
    model =
        new PlayerViewModel(
            desk.openCase().subject(), desk.services().slow(), desk.services().notices());
    desk.onClose(model::close);

    ObservableValue<Boolean> showing = model.state().map(State.SHOWING::equals);
    Placeholder placeholder =
        new Placeholder(
            Feather.FILM,
            Bindings.createObjectBinding(
                () -> advice(desk.cases().all().isEmpty()), model.state(), desk.cases().all()),
            Parts.shownWhen(
                model.state().map(State.UNREADABLE::equals),
                Parts.button("Try again", model::retry)));
    placeholder.visibleProperty().bind(showing.map(is -> !is));
    VideoSurface surface = surface();
    surface.visibleProperty().bind(showing);
    StackPane stage = Parts.withId("video", new StackPane(surface, placeholder));
    stage.setMinSize(0, 0);
    stage.setOnMouseClicked(
        event -> {
          stage.requestFocus();
          model.playOrPause();
        });
    setCenter(stage);
    setBottom(
        Parts.shownWhen(
            model.state().map(state -> state != State.NO_CASE),
            new TransportBar(model, work, overlayShown)));
    bind(keys);
  }

  public Playhead playhead() {
    return model;
  }

  private VideoSurface surface() {
    DrawingView overlay = new DrawingView(this::overlay);
    work.addListener((changed, was, now) -> overlay.repaint());
    model
        .position()
        .addListener(
            (changed, was, now) -> {
              // The overlay is the same throughout a segment, so most frames need no repaint.
              if (!segmentAt(was).equals(segmentAt(now))) {
                overlay.repaint();
              }
            });
    overlay.visibleProperty().bind(overlayShown);
    VideoSurface surface = new VideoSurface(overlay);
    surface.layoutBoundsProperty().addListener((changed, was, now) -> model.resize(surface.room()));
    model.showOn(surface::show);
    return surface;
  }

  private Optional<Segment> segmentAt(Time time) {
    return work.getValue().flatMap(CaseWork::latestPhaseRun).flatMap(run -> run.track().at(time));
  }

  private List<Shape> overlay(Box picture) {
    Time time = model.position().getValue();
    return work.getValue()
        .flatMap(
            open ->
                open.latestPhaseRun()
                    .map(
                        run -> VideoOverlay.layOut(run, open.subject().procedure(), time, picture)))
        .orElse(List.of());
  }

  private Advice advice(boolean projectIsEmpty) {
    return switch (model.state().getValue()) {
      case NO_CASE ->
          projectIsEmpty
              ? new Advice(
                  "Start with a video",
                  "Drop videos or a folder on this window, or choose Add videos. They stay where"
                      + " they are, and nothing leaves this computer.")
              : new Advice("No case is open", "Choose one from the list.");
      case NO_VIDEO ->
          new Advice(
              "This case has no video",
              "Add a video that is named after the case, and it will join it.");
      case UNREADABLE ->
          new Advice(
              "The video could not be opened",
              "Connect the drive that it is on. If it has moved, add it again from its new place,"
                  + " and this case will find it.");
      case OPENING, SHOWING -> new Advice("Opening the video…", "A long one takes a few seconds.");
    };
  }

  private void bind(Keys keys) {
    keys.bind("Space", model::playOrPause);
    keys.bind("Left", () -> model.step(-1));
    keys.bind("Right", () -> model.step(1));
    keys.bind("Shift+Left", () -> model.skip(-SKIP_SECONDS));
    keys.bind("Shift+Right", () -> model.skip(SKIP_SECONDS));
    keys.bind("Home", () -> model.seek(Time.ZERO));
    keys.bind("Comma", () -> model.changeSpeed(-1));
    keys.bind("Period", () -> model.changeSpeed(1));
    keys.bind("O", () -> overlayShown.set(!overlayShown.get()));
  }
}
