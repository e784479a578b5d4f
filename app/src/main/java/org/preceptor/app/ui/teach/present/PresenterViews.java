package org.preceptor.app.ui.teach.present;

import atlantafx.base.theme.Styles;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.kit.DrawingBar;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.teach.stage.DrawingTools;
import org.preceptor.app.ui.teach.stage.Projector;
import org.preceptor.app.ui.teach.stage.SlideLayout;
import org.preceptor.app.ui.teach.stage.StageControls;
import org.preceptor.app.ui.teach.stage.StageView;

/** What the two screens hold. */
final class PresenterViews {
  private static final double NOTES_WIDTH = 400;
  private static final Duration BAR_STAYS = Duration.seconds(3);

  private final ShowWithControls content;
  private final PresenterViewModel model;

  private final Scribbles scribbles;

  PresenterViews(ShowWithControls content, PresenterViewModel model, Scribbles scribbles) {
    this.scribbles = scribbles;
    this.content = content;
    this.model = model;
  }

  /**
   * The slide alone. When it is the only screen, the controls come up while the mouse is at its
   * foot; the notes never do.
   */
  Parent audience() {
    ObservableValue<Boolean> alone = model.seating().map(now -> now.presenter().isEmpty());
    VBox bar = Parts.column("audience-bar", controls(), buttons(model::escape));
    bar.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    StackPane.setAlignment(bar, Pos.BOTTOM_CENTER);
    Label leaving =
        leaving("Press Esc or End again to end. The window behind this one shows names.");
    StackPane.setAlignment(leaving, Pos.TOP_CENTER);
    StackPane root =
        Parts.withId(
            "audience",
            new StackPane(
                stage(model.forAudience(scenery())),
                bar,
                Parts.shownWhen(
                    alone.flatMap(is -> model.leaving().map(asked -> is && asked)), leaving)));
    PauseTransition idle = new PauseTransition(BAR_STAYS);
    bar.setVisible(false);
    idle.setOnFinished(
        event -> {
          bar.setVisible(bar.isHover());
          root.setCursor(Cursor.NONE);
        });
    root.addEventFilter(
        MouseEvent.MOUSE_MOVED,
        event -> {
          // Once it is up, it stays for a pointer that is anywhere on it.
          boolean near =
              event.getY()
                  > root.getHeight() - (bar.isVisible() ? bar.getHeight() : root.getHeight() / 20);
          bar.setVisible(alone.getValue() && near);
          root.setCursor(Cursor.DEFAULT);
          idle.playFromStart();
        });
    alone.subscribe((was, now) -> bar.setVisible(false));
    return root;
  }

  /** The slide with its controls, beside the notes and what comes next. */
  Parent presenter() {
    ObservableValue<Show.Prompt> prompt = content.show().prompt();
    VBox side =
        Parts.column(
            "presenter-notes",
            Parts.paragraph(prompt.map(Show.Prompt::now), "title"),
            Parts.shownWhen(
                prompt.map(now -> !now.alert().isEmpty()),
                Parts.paragraph(prompt.map(Show.Prompt::alert), "callout", "caution")),
            Parts.scrolling(
                Parts.withId(
                    "speaker-notes",
                    Parts.paragraph(prompt.map(Show.Prompt::notes), "speaker-notes"))),
            Parts.label("Next", "eyebrow"),
            Parts.withId("next-clip", Parts.paragraph(prompt.map(Show.Prompt::next), "heading")));
    Label black =
        Parts.shownWhen(
            model.black(),
            Parts.label(
                "The audience's screen is black. Press B to bring it back.", "stage-alert"));
    Label leaving = Parts.shownWhen(model.leaving(), leaving("Press Esc again to end."));
    BorderPane middle = new BorderPane(new StackPane(stage(scenery()), black, leaving));
    ((Region) middle.getCenter()).setMinSize(0, 0);
    HBox buttons = buttons(model::end);
    buttons
        .getChildren()
        .add(buttons.getChildren().size() - 1, Parts.button("Swap screens", model::swapScreens));
    middle.setBottom(new VBox(controls(), buttons));
    middle.setMinSize(0, 0);
    BorderPane root = Parts.withId("presenter", new BorderPane(middle));
    root.setRight(Fields.wide(NOTES_WIDTH, side));
    return root;
  }

  private ObservableValue<SlideLayout> scenery() {
    return scribbles.over(content.show().scenery());
  }

  /** The slide, to be drawn on and zoomed. */
  private Region stage(ObservableValue<SlideLayout> scenery) {
    StageView stage = new StageView(content.show().projector(), scenery);
    stage.onAim(scribbles::aimAt);
    return new Magnifier(new DrawingTools(stage, scribbles.drawing), stage, model.framing).attach();
  }

  private Node controls() {
    Projector projector = content.show().projector();
    return new VBox(
        StageControls.transport(projector),
        DrawingBar.of(scribbles.drawing),
        Parts.row(
            "stage-bar",
            StageControls.toggle(
                "Zoom (Z)", model.framing.map(now -> now.zoom() > 1), model::flipZoom),
            StageControls.toggle("Loop (L)", projector.looping(), model::flipLoop),
            Fields.tick("Keep what is drawn in this class (K)", scribbles.keep)),
        content.controls().get());
  }

  private HBox buttons(Runnable end) {
    HBox row =
        Parts.row(
            "footer",
            Parts.button(Feather.ARROW_LEFT, "Back", () -> model.act(content.show()::back)),
            Parts.button(
                Feather.ARROW_RIGHT,
                "Next",
                () -> model.act(content.show()::forward),
                Styles.ACCENT),
            StageControls.toggle("Black (B)", model.black(), model::flipBlack),
            Parts.spring());
    content
        .detour()
        .ifPresent(
            detour ->
                row.getChildren()
                    .add(
                        Parts.button(
                            detour.words() + " (" + ShowWithControls.Detour.KEY + ")",
                            () -> model.act(detour.action()))));
    row.getChildren().add(Parts.button("End", end));
    return row;
  }

  private static Label leaving(String words) {
    return Parts.label(words, "stage-alert");
  }
}
