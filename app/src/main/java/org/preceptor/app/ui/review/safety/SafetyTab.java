package org.preceptor.app.ui.review.safety;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Theme;
import org.preceptor.app.ui.review.assess.OwnAssessment;
import org.preceptor.app.ui.review.assess.ScoreGrid;
import org.preceptor.store.domain.SafetyCheck;

/** A safety check's stills, criteria and outcome. */
public final class SafetyTab extends Tab {
  private final SafetyViewModel model;
  private final ObservableValue<Boolean> applies;
  private final ScoreGrid grid;
  private final Desk desk;
  private final OwnAssessment own;

  public SafetyTab(Desk desk, Keys keys, OwnAssessment own, Playhead playhead) {
    super("Safety");
    this.desk = desk;
    this.own = own;
    model = new SafetyViewModel(desk.openCase(), own, playhead);
    applies = model.checks().map(all -> !all.isEmpty());
    grid = new ScoreGrid("check-score", model.questionnaire);
    grid.picksFramesWith(model::pickNext);
    VBox fields =
        Parts.column(
            "fields",
            Parts.shownWhen(model.checks().map(all -> all.size() > 1), chooser()),
            Parts.row(
                "section",
                Parts.paragraph(Optionals.text(model.check(), SafetyCheck::name), "strong"),
                Parts.spring(),
                Parts.withId(
                    "go-to-check", Parts.button("Go there (Y)", this::goThere, Styles.SMALL))),
            Parts.note(model.place(), "hint"),
            stills(),
            Parts.row(
                "section",
                Parts.shownWhen(
                    grid.focusedProperty(),
                    Parts.label(
                        Optionals.text(model.nextView(), view -> "Enter picks " + view.name()),
                        "scoring")),
                Parts.spring(),
                grid.whereDigitsGo(
                    "Digits rate · Esc ends",
                    new SimpleStringProperty("Digits mark phases · Shift+Y to rate"),
                    desk.openCase().signed())),
            grid,
            grid.anchors());
    setContent(Theme.style(SafetyTab.class, "checks.css", Parts.scrolling(fields)));

    Keys offered = keys.when(applies);
    offered.add(
        MenuTopic.ASSESSMENT,
        "Go to the safety check, and rate it",
        () -> {
          model.chooseUnrated();
          goThere();
        },
        "Y");
    offered.add(MenuTopic.ASSESSMENT, "Rate the safety check from here", this::rate, "Shift+Y");
    offered.explain(MenuTopic.ASSESSMENT, "While rating it: pick a still, or rate", "Enter", "0…3");
  }

  /** Whether the open case's procedure names a check. */
  public ObservableValue<Boolean> applies() {
    return applies;
  }

  private Node chooser() {
    FlowPane buttons = new FlowPane();
    Parts.fill(
        buttons,
        model.checks(),
        check -> {
          ToggleButton button =
              Parts.toggle(
                  model.check().map(Optional.of(check)::equals),
                  () -> model.choose(model.checks().getValue().indexOf(check)));
          button.setMnemonicParsing(false);
          button.setText(check.name());
          return button;
        });
    return buttons;
  }

  /** No video is read for them until the tab is on show. */
  private Node stills() {
    FlowPane cards = new FlowPane();
    cards.getStyleClass().add("stills");
    ObservableValue<Boolean> editable = own.editable();
    Parts.fill(
        cards,
        selectedProperty().flatMap(is -> model.views().map(all -> is ? all : List.of())),
        (SafetyViewModel.View view) -> new StillCard(desk, model, view, editable));
    return cards;
  }

  private void goThere() {
    model.goToMoment();
    rate();
  }

  /** A signed check can be looked at, and takes no keys. */
  private void rate() {
    desk.fullScreen().set(false);
    getTabPane().getSelectionModel().select(this);
    model.questionnaire.begin();
    (own.editable().getValue() ? grid : grid.getParent()).requestFocus();
  }
}
