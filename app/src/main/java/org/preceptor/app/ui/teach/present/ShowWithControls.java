package org.preceptor.app.ui.teach.present;

import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.preceptor.app.draw.slide.Overlay;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.teach.stage.StageControls;
import org.preceptor.store.domain.teaching.Question;

/**
 * A show with what it adds to presenter mode.
 *
 * @param controls makes a row of its own controls, which may be in the audience's sight
 * @param keys its own keys, by the combination that runs each
 * @param detour leads to another show, or back, without uncovering the ordinary window
 */
public record ShowWithControls(
    Show show, Supplier<Node> controls, Map<String, Runnable> keys, Optional<Detour> detour) {

  /** A button's words, and what it does. */
  public record Detour(String words, Runnable action) {
    static final String KEY = "C";
  }

  ShowWithControls with(Detour other) {
    return new ShowWithControls(show, controls, keys, Optional.of(other));
  }

  public static ShowWithControls of(LessonShow lesson, Optional<Detour> detour) {
    return new ShowWithControls(
        lesson,
        () -> controls(lesson),
        Map.of(
            "Q", () -> lesson.quiz.set(!lesson.quiz.get()),
            "W", () -> lesson.ask(Question.Kind.WHICH_PHASE),
            "N", () -> lesson.ask(Question.Kind.WHAT_NEXT),
            "Home", () -> lesson.goTo(0),
            "Shift+Page Down", () -> lesson.skip(1),
            "Shift+Page Up", () -> lesson.skip(-1)),
        detour);
  }

  private static Node controls(LessonShow lesson) {
    HBox shown = Parts.row("stage-bar", Parts.label("Show", "muted", "bar-caption"));
    for (Overlay overlay : Overlay.values()) {
      ToggleButton toggle =
          StageControls.toggle(
              overlay.title(),
              lesson.overlays().map(all -> all.contains(overlay)),
              () -> lesson.flip(overlay));
      toggle.disableProperty().bind(lesson.quiz.map(on -> on && overlay != Overlay.DRAWINGS));
      shown.getChildren().add(toggle);
    }
    return new VBox(
        shown,
        Parts.row(
            "stage-bar",
            Parts.label("Quiz", "muted", "bar-caption"),
            Fields.tick("On (Q)", lesson.quiz),
            Fields.tick("Stop at boundaries", lesson.atBoundaries),
            Parts.button(
                "Ask which phase (W)", () -> lesson.ask(Question.Kind.WHICH_PHASE), "small"),
            Parts.button(
                "Ask what is next (N)", () -> lesson.ask(Question.Kind.WHAT_NEXT), "small")));
  }
}
