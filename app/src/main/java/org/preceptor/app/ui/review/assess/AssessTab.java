package org.preceptor.app.ui.review.assess;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Placeholder;
import org.preceptor.inference.api.ModelTask;

/** The rubric's form, its anchors and the narrative. */
public final class AssessTab extends Tab {
  private final Desk desk;

  public AssessTab(Desk desk, Keys keys, OwnAssessment own, Playhead playhead) {
    super("Score");
    this.desk = desk;
    AssessViewModel model = new AssessViewModel(own);
    ScoreGrid grid = new ScoreGrid(model);
    NarrativeBox narrative = new NarrativeBox("narrative", own, playhead);
    VBox.setVgrow(narrative, Priority.ALWAYS);
    VBox fields =
        Parts.column(
            "fields",
            Parts.row(
                "section",
                Parts.label(
                    model.form().map(f -> f.map(open -> open.rubric().name()).orElse("")),
                    "strong"),
                Parts.spring(),
                Parts.shownWhen(
                    grid.focusedProperty(),
                    Parts.withId("scoring", Parts.label("Digits score · N is n/a · Esc ends"))),
                Parts.shownWhen(
                    grid.focusedProperty()
                        .or(narrative.focusWithinProperty())
                        .or(desk.openCase().signed())
                        .not(),
                    Parts.label("Digits mark phases · S to score", "hint"))),
            grid,
            // The narrative has their room while it is being written.
            Parts.shownWhen(
                narrative.writing().map(is -> !is), new AnchorsView(model, grid.hovered())),
            narrative,
            Parts.shownWhen(teachesAModel(desk), new ReferenceFold(own)));
    ScrollPane form = Parts.scrolling(fields);
    form.setFitToHeight(true);
    form.visibleProperty().bind(desk.openCase().subject().map(Optional::isPresent));
    Placeholder placeholder =
        new Placeholder(
            Feather.CLIPBOARD,
            "Nothing to assess yet",
            "Open a case to score it and write your feedback.");
    placeholder.visibleProperty().bind(form.visibleProperty().not());
    setContent(new StackPane(form, placeholder));

    keys.add(
        MenuTopic.ASSESSMENT,
        "Score the rubric",
        () -> {
          if (model.begin()) {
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
    getTabPane().getSelectionModel().select(this);
    next.run();
  }
}
