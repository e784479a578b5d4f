package org.preceptor.app.ui.review.heat;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Theme;

/** The heat map's three pieces, for the Review screen to place. */
public final class HeatControls {
  private static final String PHASE_WORDS = "The predicted phase";
  private static final double FAINTEST = 0.1;

  private final HeatViewModel model;
  private final Background background;

  public HeatControls(Desk desk, Keys keys, Playhead playhead) {
    model = new HeatViewModel(desk, playhead.position());
    background = desk.services().slow();
    keys.add(MenuTopic.MODELS, "Show or hide the heat map", model::switchLayer, "H");
  }

  /** To be kept at the bounds of the picture. */
  public Region layer() {
    return new HeatLayer(model.grid(), model.opacity, background);
  }

  /** The switch, which shows once a model that has heat maps has analysed the case. */
  public Node toggle() {
    ToggleButton toggle = new ToggleButton("", new FontIcon(Feather.THERMOMETER));
    toggle.getStyleClass().addAll(Styles.BUTTON_ICON, Styles.FLAT, "quiet");
    toggle.selectedProperty().bindBidirectional(model.asked);
    return Parts.shownWhen(model.possible(), Parts.named(toggle, "Heat map (H)"));
  }

  /** What the map shows, how strongly, and where it comes from. It shows while the map does. */
  public Node bar() {
    Slider opacity = new Slider(FAINTEST, 1, 1);
    opacity.setBlockIncrement(FAINTEST);
    opacity.setAccessibleText("The heat map's opacity");
    opacity.valueProperty().bindBidirectional(model.opacity);
    Keys.reserve(opacity, key -> opacity.isFocusVisible() && key.getCode().isNavigationKey());
    Region bar =
        Parts.column(
            "heat-bar",
            Parts.row(
                "heat-choices",
                Parts.label("Heat map of", "strong"),
                targets(),
                Parts.label(model.phase(), "muted"),
                Parts.spring(),
                Parts.label("Opacity", "muted"),
                opacity),
            Parts.paragraph(model.caption(), "hint"));
    Theme.style(HeatControls.class, "heat.css", bar);
    return Parts.shownWhen(model.asked, bar);
  }

  private Node targets() {
    ChoiceBox<String> choice = new ChoiceBox<>(model.targets);
    choice.setAccessibleText("What the heat map shows");
    choice.setConverter(
        new StringConverter<>() {
          @Override
          public String toString(@Nullable String target) {
            return target == null || target.equals(HeatViewModel.PHASE) ? PHASE_WORDS : target;
          }

          @Override
          public String fromString(String words) {
            return words.equals(PHASE_WORDS) ? HeatViewModel.PHASE : words;
          }
        });
    choice.valueProperty().bindBidirectional(model.target);
    Keys.reserve(
        choice,
        key -> choice.isShowing() || (choice.isFocusVisible() && key.getCode() == KeyCode.SPACE));
    return choice;
  }
}
