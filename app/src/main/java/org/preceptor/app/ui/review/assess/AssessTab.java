package org.preceptor.app.ui.review.assess;

import java.util.Optional;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Placeholder;
import org.preceptor.inference.api.ModelTask;

/** The rubric's form and its anchors, the narrative, the goals, and the trainee's own view. */
public final class AssessTab extends Tab {

  private final BooleanProperty goalsOpen = new SimpleBooleanProperty();
  private final Desk desk;
  private final SelfViewModel self;

  public AssessTab(Desk desk, Keys keys, OwnAssessment own, SelfViewModel self, Playhead playhead) {
    super("Score");
    this.desk = desk;
    this.self = self;
    AssessViewModel model = new AssessViewModel(desk, own);
    ScoreGrid grid = new ScoreGrid("score", model.questionnaire);
    grid.trail(Prompt.Kind.AUTONOMY, byPhase(model));
    NarrativeBox narrative = new NarrativeBox("narrative", own, playhead);
    VBox.setVgrow(narrative, Priority.ALWAYS);
    GoalsViewModel goalsModel = new GoalsViewModel(desk, own);
    GoalsPane goals = new GoalsPane(goalsModel, own);
    VBox fields =
        Parts.column(
            "fields",
            Parts.row(
                "section",
                Parts.label(Optionals.text(own.form(), open -> open.rubric().name()), "strong"),
                Parts.spring(),
                grid.whereDigitsGo(
                    "Digits score · N is n/a · Esc ends",
                    model.idleHint(),
                    narrative
                        .focusWithinProperty()
                        .or(goals.focusWithinProperty())
                        .or(desk.openCase().signed()))),
            grid,
            // The narrative has their room while it is being written, as the goals do while open.
            Parts.shownWhen(
                goalsOpen.or(BooleanExpression.booleanExpression(narrative.writing())).not(),
                grid.anchors()),
            narrative,
            Parts.shownWhen(goalsOpen, goals),
            debriefButtons(goalsModel),
            Parts.shownWhen(teachesAModel(desk), new ReferenceFold(own)));
    Parts.whenTrue(grid.focusedProperty(), () -> goalsOpen.set(false));
    ScrollPane form = Parts.scrolling(fields);
    form.setFitToHeight(true);
    setContent(
        Parts.either(
            desk.openCase().subject().map(Optional::isPresent),
            Parts.either(self.comparing, Parts.scrolling(new ComparisonPane(self, own)), form),
            new Placeholder(
                Feather.CLIPBOARD,
                "Nothing to assess yet",
                "Open a case to score it and write your feedback.")));

    keys.add(
        MenuTopic.ASSESSMENT,
        "Score the rubric; again for autonomy and difficulty",
        () -> {
          model.questionnaire.begin();
          if (own.admitsEdit()) {
            comeForward(grid::requestFocus);
          }
        },
        "S");
    keys.explain(MenuTopic.ASSESSMENT, "While scoring: score, or not assessable", "1…9", "N");
    keys.explain(MenuTopic.ASSESSMENT, "While scoring: another item, or score", "↑ ↓", "← →");
    keys.add(
        MenuTopic.ASSESSMENT,
        "Write your narrative",
        () -> comeForward(narrative::write),
        "Shortcut+N");
    keys.explain(
        MenuTopic.ASSESSMENT,
        "While writing: insert the time",
        NarrativeBox.INSERT_TIME.getDisplayText());
    keys.add(
        MenuTopic.ASSESSMENT,
        "Set a goal",
        () -> {
          goalsOpen.set(true);
          comeForward(own.admitsEdit() ? goals::write : goals::requestFocus);
        },
        "Shortcut+G");
  }

  private static Node byPhase(AssessViewModel model) {
    ToggleButton toggle = fold("by-phase", model.byPhase, "Rate autonomy in each phase");
    toggle.setText("by phase");
    return toggle;
  }

  private Node debriefButtons(GoalsViewModel goals) {
    ToggleButton open =
        fold("goals", goalsOpen, "Goals for the next case, and from the last (Ctrl+G)");
    open.textProperty().bind(goals.title());
    open.setGraphic(new FontIcon(Feather.TARGET));
    Button trainee = Parts.withId("self", Parts.button(Feather.USER, "", self::open, "quiet"));
    trainee
        .textProperty()
        .bind(
            self.given().map(is -> is ? "Compare with the trainee" : "Trainee's self-assessment"));
    return Parts.row(
        "debrief", open, Parts.spring(), Parts.shownWhen(desk.blindMode().worn().not(), trainee));
  }

  private static ToggleButton fold(String id, BooleanProperty open, String name) {
    return Parts.withId(id, Parts.named(Parts.toggle(open, () -> open.set(!open.get())), name));
  }

  /** Whether there is a report model to learn from the rater, or a benchmark that they rate for. */
  private static ObservableValue<Boolean> teachesAModel(Desk desk) {
    return desk.models()
        .kinds()
        .flatMap(
            kinds ->
                desk.cases()
                    .queue()
                    .turns()
                    .map(turns -> kinds.contains(ModelTask.REPORTS) || !turns.isEmpty()));
  }

  private void comeForward(Runnable next) {
    desk.fullScreen().set(false);
    self.comparing.set(false);
    getTabPane().getSelectionModel().select(this);
    next.run();
  }
}
