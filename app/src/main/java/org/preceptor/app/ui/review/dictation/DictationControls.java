package org.preceptor.app.ui.review.dictation;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.event.EventHandler;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextArea;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Window;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.desk.Services;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.TextClipboard;
import org.preceptor.app.ui.kit.Theme;
import org.preceptor.app.ui.review.assess.NarrativeBox;
import org.preceptor.app.ui.review.assess.OwnAssessment;
import org.preceptor.app.video.Microphone;
import org.preceptor.app.workflow.review.dictation.WarmTranscriber;

/** The key and the button that dictate, and the sign over the video that says so. */
public final class DictationControls {
  /**
   * A function key, which types nothing, and so also works while the narrative is being written.
   */
  static final KeyCode KEY = KeyCode.F4;

  private final DictationViewModel model;
  private final ObservableValue<Boolean> listening;
  private final ToggleButton button;

  public DictationControls(Desk desk, Keys keys, OwnAssessment own, Playhead playhead) {
    Services services = desk.services();
    model =
        new DictationViewModel(
            desk,
            new DictatedWords(desk, own, TextClipboard::copy),
            playhead.position(),
            Microphone::open,
            WarmTranscriber.in(desk.project(), services.home(), services.weights()));
    listening = model.listening().map(Optional::isPresent);
    button =
        Parts.named(
            Parts.toggle(listening, () -> model.toggle(caret())),
            "Dictate (hold " + KEY.getName() + ", or click to start and stop)");
    button.setId("dictate");
    button.setGraphic(new FontIcon(Feather.MIC));
    button.getStyleClass().add(Styles.BUTTON_ICON);
    // A click must leave the focus in the narrative.
    button.setFocusTraversable(false);
    keys.add(
        MenuTopic.ASSESSMENT,
        "Hold to dictate a comment, or into the narrative",
        () -> model.press(caret()),
        KEY.getName());
    watchForRelease();
  }

  public Node button() {
    return button;
  }

  /** Whether the microphone is open. */
  public ObservableValue<Boolean> listening() {
    return listening;
  }

  public Node sign() {
    ProgressBar meter = new ProgressBar();
    meter.progressProperty().bind(model.loudness());
    Label words =
        Parts.label(
            model
                .listening()
                .map(
                    now ->
                        now.map(target -> "Listening, for " + target.inWords())
                            .orElse("Writing down…")));
    words.setGraphic(new FontIcon(Feather.MIC));
    HBox sign =
        Parts.withId("dictation", Parts.row("dictation", words, Parts.shownWhen(listening, meter)));
    listening.addListener(
        (changed, was, now) ->
            sign.pseudoClassStateChanged(PseudoClass.getPseudoClass("listening"), now));
    sign.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    sign.setMouseTransparent(true);
    StackPane.setAlignment(sign, Pos.TOP_CENTER);
    return Theme.style(
        DictationControls.class, "dictation.css", Parts.shownWhen(model.busy(), sign));
  }

  /**
   * The key may come up wherever the focus has gone since, and is never seen to in another program.
   */
  private void watchForRelease() {
    EventHandler<KeyEvent> release =
        event -> {
          if (event.getCode() == KEY) {
            model.release();
          }
        };
    button
        .sceneProperty()
        .addListener(
            (changed, was, now) -> {
              if (was != null) {
                was.removeEventFilter(KeyEvent.KEY_RELEASED, release);
              }
              if (now != null) {
                now.addEventFilter(KeyEvent.KEY_RELEASED, release);
              }
            });
    button
        .sceneProperty()
        .flatMap(Scene::windowProperty)
        .flatMap(Window::focusedProperty)
        .addListener((changed, was, now) -> model.release());
  }

  private Optional<DictationTarget.Caret> caret() {
    return button.getScene().getFocusOwner() instanceof TextArea area
            && area.getParent() instanceof NarrativeBox
        ? Optional.of(new AreaCaret(area))
        : Optional.empty();
  }

  private record AreaCaret(TextArea area) implements DictationTarget.Caret {
    @Override
    public OptionalInt position() {
      return area.isFocused() ? OptionalInt.of(area.getCaretPosition()) : OptionalInt.empty();
    }

    @Override
    public void moveTo(int position) {
      area.positionCaret(position);
    }
  }
}
