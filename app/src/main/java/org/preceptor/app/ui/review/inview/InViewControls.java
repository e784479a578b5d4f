package org.preceptor.app.ui.review.inview;

import atlantafx.base.theme.Styles;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.preceptor.app.draw.timeline.PhaseLook;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.PhaseSwatch;
import org.preceptor.app.ui.kit.Theme;
import org.preceptor.app.ui.review.inview.InViewViewModel.Caption;

/** The caption, the rings and their switch, for the Review screen to place. */
public final class InViewControls {
  private static final String STYLES = "in-view.css";

  private final InViewViewModel model;

  public InViewControls(Desk desk, Keys keys, Playhead playhead) {
    model = new InViewViewModel(desk, playhead);
    keys.when(model.placed())
        .add(MenuTopic.VIEW, "Show or hide the rings on instruments", model::switchRings, "V");
  }

  /**
   * What is in view over whose word that is, at a fixed height so that the picture keeps its size.
   */
  public Region caption() {
    ObservableValue<Caption> caption = model.caption();
    Label phase = Parts.label("", "strong");
    Label instruments = Parts.label("");
    Label byline = Parts.label("", "whose");

    byline.setTooltip(new Tooltip());
    byline.getTooltip().textProperty().bind(byline.textProperty());
    caption.subscribe(
        now -> {
          phase.setText(now.phase().map(PhaseLook::name).orElse("No phase here"));
          phase.setGraphic(now.phase().map(PhaseSwatch::of).orElse(null));
          phase.setDisable(now.phase().isEmpty());
          instruments.setText(now.words());
          byline.setText(now.byline());
          byline.pseudoClassStateChanged(Styles.STATE_WARNING, now.draft());
        });
    Region line =
        Parts.column(
            "in-view",
            Parts.row("seen", phase, Fields.growing(instruments)),
            Parts.shownWhen(byline.textProperty().isNotEmpty(), byline));
    line.setMinWidth(0);
    // A binding that nothing refers to is collected with its listeners.
    line.setUserData(caption);
    return Theme.style(InViewControls.class, STYLES, line);
  }

  /** To be kept at the bounds of the picture. */
  public Region rings() {
    return Theme.style(InViewControls.class, STYLES, new RingLayer(model.rings()));
  }

  /** The switch, which shows once a model has placed the case's instruments. */
  public Node toggle() {
    ToggleButton toggle = Parts.toggle(model.ringsWanted(), model::switchRings);
    toggle.setGraphic(new FontIcon(Feather.TARGET));
    toggle.getStyleClass().add(Styles.BUTTON_ICON);
    return Parts.shownWhen(model.placed(), Parts.named(toggle, "Rings on the instruments (V)"));
  }
}
