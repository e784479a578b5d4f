package org.preceptor.app.ui.review.player;

import atlantafx.base.theme.Styles;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.preceptor.app.draw.shape.Percent;
import org.preceptor.app.draw.slide.Framing;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.NextStep;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.desk.Thumbnails;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Placeholder;
import org.preceptor.app.ui.kit.Placeholder.Advice;
import org.preceptor.app.ui.kit.Theme;
import org.preceptor.app.ui.review.player.PlayerViewModel.State;

/** The video, above its controls. */
public final class PlayerView extends BorderPane {

  private final PlayerViewModel model;
  private final VideoSurface surface;
  private final StackPane stage;
  private final TransportBar bar;
  private final Thumbnails thumbnails;

  public PlayerView(Desk desk, Keys keys) {
    model = new PlayerViewModel(desk);
    thumbnails = new ThumbnailReel(model.recording(), desk.services().slow()::post);
    TransportViewModel transport = new TransportViewModel(desk, model);
    surface = surface();
    bar = new TransportBar(desk, model, transport);

    Label warning = Parts.paragraph(model.warning(), "video-warning");
    warning.setGraphic(new FontIcon(Feather.ALERT_TRIANGLE));

    Theme.style(PlayerView.class, "player.css", this);
    setTop(Parts.shownWhen(model.warning().map(words -> !words.isEmpty()), warning));
    stage = stage(desk, transport);
    setCenter(stage);
    setBottom(Parts.shownWhen(model.state().map(state -> state != State.NO_CASE), bar));
    FullScreen.follow(desk.fullScreen(), this);
    PlayerKeys.addPlayback(keys, model, transport);
    PlayerKeys.addView(keys, surface, desk.fullScreen());
  }

  public Playhead playhead() {
    return model;
  }

  public Thumbnails thumbnails() {
    return thumbnails;
  }

  /**
   * Lays a node over the picture. It is kept at the picture's own bounds through zooming and
   * panning, so it may be several times the size of the window.
   */
  public void addLayer(Region layer) {
    surface.addLayer(layer);
  }

  /** Puts a control, such as a layer's switch, in the bar under the video. */
  public void addControl(Node control) {
    bar.add(control);
  }

  /** Lays a sign over the video, which zooming leaves where it is. */
  public void addSign(Node sign) {
    stage.getChildren().add(sign);
  }

  /** Keeps the video's own sound off for as long as the condition holds. */
  public void hushWhile(ObservableValue<Boolean> condition) {
    model.hushed.bind(condition);
  }

  /** Puts a line beside the clock. */
  public void addCaption(Region caption) {
    bar.setCaption(caption);
  }

  private StackPane stage(Desk desk, TransportViewModel transport) {
    ObservableValue<Boolean> showing =
        model.state().map(now -> now == State.SHOWING || now == State.INDEXING);
    Placeholder placeholder =
        new Placeholder(
            Feather.FILM,
            Bindings.createObjectBinding(
                () -> advice(desk.cases().knownToBeEmpty().get()),
                model.state(),
                desk.cases().knownToBeEmpty()),
            Parts.shownWhen(
                model.state().map(State.UNREADABLE::equals),
                Parts.button("Try again", model::open)),
            Parts.shownWhen(
                desk.blindMode()
                    .worn()
                    .not()
                    .and(
                        Bindings.createBooleanBinding(
                            () ->
                                desk.cases().knownToBeEmpty().get()
                                    || model.state().getValue() == State.NO_VIDEO,
                            desk.cases().knownToBeEmpty(),
                            model.state())),
                desk.offer(NextStep.ADD_VIDEOS).button(Styles.ACCENT)));
    placeholder.visibleProperty().bind(showing.map(is -> !is));
    surface.visibleProperty().bind(showing);
    StackPane stage = Parts.withId("video", new StackPane(surface, placeholder, zoomChip()));
    stage.setMinSize(0, 0);
    stage.setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    stage.setAccessibleText("The video");
    surface.setOnMouseClicked(
        event -> {
          stage.requestFocus();
          if (event.getButton() == MouseButton.PRIMARY && event.isStillSincePress()) {
            // The second click of a pair undoes the first, so full screen carries on as it was.
            transport.playOrPause();
            if (event.getClickCount() == 2) {
              desk.fullScreen().set(!desk.fullScreen().get());
            }
          }
        });
    return stage;
  }

  private Button zoomChip() {
    Button chip = Parts.button(Feather.X, "", () -> surface.framing.set(Framing.WHOLE), "chip");
    chip.textProperty().bind(surface.framing.map(now -> "Zoom " + Percent.of(now.zoom())));
    chip.visibleProperty().bind(surface.framing.map(now -> now.zoom() > 1));
    StackPane.setAlignment(chip, Pos.TOP_RIGHT);
    StackPane.setMargin(chip, new Insets(8));
    return Parts.named(chip, "Show the whole picture");
  }

  private VideoSurface surface() {
    VideoSurface made = new VideoSurface();
    made.layoutBoundsProperty().subscribe((was, now) -> model.resize(made.room()));
    made.framing.subscribe((was, now) -> model.resize(made.room()));
    model.recording().subscribe((was, now) -> made.framing.set(Framing.WHOLE));
    model.showOn(made::show);
    return made;
  }

  private Advice advice(boolean projectIsEmpty) {
    return switch (model.state().getValue()) {
      case NO_CASE ->
          projectIsEmpty
              ? new Advice(
                  "Start with a video",
                  "Drop videos or a folder on this window.\nNothing leaves this computer.")
              : new Advice("No case is open", "Choose one from the list.");
      case NO_VIDEO ->
          new Advice(
              "This case has no video",
              "Add a video that is named after the case, and it will join it.");
      case UNREADABLE ->
          new Advice(
              "The video could not be opened",
              "Connect the drive that it is on. If it has moved, choose Find it above.");
      case OPENING, INDEXING, SHOWING ->
          new Advice("Opening the video…", "A long one takes a while the first time.");
    };
  }
}
