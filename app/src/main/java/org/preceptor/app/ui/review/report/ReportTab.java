package org.preceptor.app.ui.review.report;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.Set;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.NextStep;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.kit.CappedPane;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Placeholder;
import org.preceptor.app.ui.kit.Placeholder.Advice;
import org.preceptor.app.ui.review.assess.Form;
import org.preceptor.app.ui.review.assess.OwnAssessment;
import org.preceptor.app.ui.review.report.ReportViewModel.Stage;

/** The draft from the case's facts, and a model's draft once the rater may see it. */
public final class ReportTab extends Tab {
  private static final double MOST_FOR_OBJECTIONS = 240;

  private final ReportViewModel model;
  private final Desk desk;
  private final OwnAssessment own;
  private final DraftPane draft;
  private final Placeholder veil;
  private final FactsPane facts;
  private final BooleanProperty factsChosen = new SimpleBooleanProperty();
  private final ObservableValue<Boolean> showsFacts;
  private boolean firstCase = true;

  public ReportTab(Desk desk, Keys keys, OwnAssessment own, Playhead playhead) {
    this.desk = desk;
    this.own = own;
    model = new ReportViewModel(desk, own);
    draft = new DraftPane(model, own, playhead);
    veil = veil();
    FactsViewModel fromFacts = new FactsViewModel(desk, own);
    facts = new FactsPane(fromFacts, own, playhead);
    showsFacts =
        Bindings.createBooleanBinding(
            () ->
                model.stage.getValue() == Stage.NO_MODEL
                    || (factsChosen.get() && model.stage.getValue() != Stage.NO_CASE),
            model.stage,
            factsChosen);
    fromFacts.onShow.bind(selectedProperty().and(BooleanExpression.booleanExpression(showsFacts)));
    setText("Report");
    Label waiting = Parts.badge("Draft", "draft");
    graphicProperty()
        .bind(at(Stage.HIDDEN, Stage.WRITING, Stage.UNDECIDED).map(is -> is ? waiting : null));
    Node byModel =
        new StackPane(
            Parts.shownWhen(model.draft.map(Optional::isPresent), Parts.scrolling(draft)),
            Parts.shownWhen(at(Stage.HIDDEN), veil),
            Parts.shownWhen(at(Stage.WITHHELD), withholding()),
            Parts.shownWhen(
                at(Stage.NO_CASE, Stage.NO_DRAFT),
                new Placeholder(
                    Feather.FILE_TEXT,
                    model.stage.map(ReportTab::advice),
                    Parts.shownWhen(at(Stage.NO_DRAFT), desk.offer(NextStep.ANALYSE).button()))));
    BorderPane content = new BorderPane(Parts.either(showsFacts, facts, byModel));
    content.setTop(Parts.shownWhen(at(Stage.NO_CASE, Stage.NO_MODEL).map(is -> !is), choice()));
    setContent(content);

    model.stage.subscribe((was, now) -> arrive(was, now));
    ChangeListener<Object> noteSeen =
        (changed, was, now) -> {
          if (isSelected() && !showsFacts.getValue() && model.draft.getValue().isPresent()) {
            own.noteDraftSeen();
          }
        };
    selectedProperty().addListener(noteSeen);
    model.draft.addListener(noteSeen);
    showsFacts.addListener(noteSeen);

    keys.add(MenuTopic.ASSESSMENT, "Go to the draft", this::comeForward, "Shortcut+D");
  }

  private Node choice() {
    return Parts.row(
        "draft-choice",
        option("By the model", false),
        Parts.withId("from-facts", option("From the facts", true)));
  }

  private ToggleButton option(String name, boolean isFacts) {
    ToggleButton option =
        Parts.toggle(factsChosen.map(chosen -> chosen == isFacts), () -> factsChosen.set(isFacts));
    option.setText(name);
    option.getStyleClass().add(Styles.SMALL);
    return option;
  }

  private Placeholder veil() {
    Button reveal =
        Parts.button(
            Feather.EYE,
            "Show the draft now",
            () -> {
              model.reveal();
              draft.focus();
            });
    return new Placeholder(
        Feather.EYE_OFF,
        own.form()
            .map(now -> now.map(open -> open.unanswered().size()).orElse(0))
            .map(
                left ->
                    new Advice(
                        "Your scores come first",
                        "The model's scores and draft appear here when you have scored the case (%d left), so that they cannot sway you."
                            .formatted(left))),
        Parts.withId("reveal", reveal),
        Parts.paragraph("The report will say that you saw it before scoring.", "hint"));
  }

  private Node withholding() {
    Button request =
        Parts.button(
            Feather.EYE,
            "Show it anyway",
            () -> {
              model.request();
              comeForward();
            });
    return new Placeholder(
        Feather.ALERT_TRIANGLE,
        model.whyWithheld().map(why -> new Placeholder.Advice("This draft is withheld", why)),
        Parts.withId("show-withheld", request),
        new CappedPane(
            MOST_FOR_OBJECTIONS, Parts.paragraph(model.objections(), "callout", "caution")));
  }

  /**
   * Comes forward for a draft that is being written, and for the sample's, which is there to be
   * looked at. Never while the rater is scoring or typing in another tab.
   */
  private void arrive(Stage was, Stage now) {
    Optional<Form> form = own.form().getValue();
    boolean sample =
        firstCase
            && now == Stage.HIDDEN
            && form.filter(open -> open.sitting().subject().synthetic()).isPresent();
    boolean begun =
        now == Stage.WRITING
            || (was == Stage.NO_DRAFT && (now == Stage.HIDDEN || now == Stage.WITHHELD));
    firstCase &= form.isEmpty();
    if ((sample || begun)
        && getTabPane() != null
        && !getTabPane().isFocusWithin()
        && !getTabPane().isHover()) {
      getTabPane().getSelectionModel().select(this);
    }
  }

  private void comeForward() {
    desk.fullScreen().set(false);
    getTabPane().getSelectionModel().select(this);
    if (showsFacts.getValue()) {
      facts.focus();
    } else if (model.draft.getValue().isPresent()) {
      draft.focus();
    } else {
      // Just before the button, which Tab then reaches and a stray Space does not.
      (veil.isVisible() ? veil.getChildren().get(0) : getContent()).requestFocus();
    }
  }

  private ObservableValue<Boolean> at(Stage... stages) {
    return model.stage.map(Set.of(stages)::contains);
  }

  private static Advice advice(Stage stage) {
    return stage == Stage.NO_CASE
        ? new Advice("No report yet", "Each case has its own.")
        : new Advice("No draft yet", "A model can draft one here.");
  }
}
