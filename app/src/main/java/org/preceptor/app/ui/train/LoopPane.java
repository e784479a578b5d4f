package org.preceptor.app.ui.train;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Offer;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.analyse.PreLabel;
import org.preceptor.app.workflow.models.evaluate.CompareModels;
import org.preceptor.app.workflow.models.evaluate.ModelComparison;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.store.domain.Case;
import org.preceptor.store.text.Plural;

/** The model in use beside its rival, and the cases to label next. */
final class LoopPane extends VBox {
  private static final int MOST_RANKED = 10;
  private static final int MOST_COMPARED = 8;

  private final LoopViewModel model;
  private final ObservableValue<Optional<ModelComparison>> comparison;
  private final Consumer<Case> open;
  private final Offer addVideos;

  LoopPane(LoopViewModel model, Consumer<Case> open, Offer addVideos) {
    this.addVideos = addVideos;
    this.model = model;
    this.comparison = model.comparison();
    this.open = open;
    getStyleClass().add("cards");
    model.ranking().subscribe((was, now) -> draw());
    comparison.subscribe((was, now) -> draw());
  }

  private void draw() {
    getChildren().clear();
    model
        .ranking()
        .getValue()
        .ifPresent(
            now -> {
              getChildren().add(models(now));
              if (ModelTask.analysing().contains(now.inUse().kind())) {
                getChildren().add(backlog(now));
              }
            });
  }

  private Node models(ModelRanking now) {
    VBox card = Parts.column("run", summary(now.inUse(), "In use"));
    now.rival()
        .ifPresent(
            rival -> {
              HBox row = summary(rival, now.rivalIsNewer() ? "Newer" : "Before");
              row.getChildren()
                  .add(
                      now.rivalIsNewer()
                          ? job(
                              "use-model",
                              "Use " + rival.name(),
                              () -> model.adopt(rival),
                              Styles.ACCENT)
                          : Parts.withId(
                              "go-back",
                              Parts.button(
                                  "Go back to " + rival.name(), () -> model.goBackTo(rival))));
              card.getChildren().add(row);
              if (ModelTask.analysing().contains(rival.kind())) {
                card.getChildren()
                    .add(
                        comparison
                            .getValue()
                            .map(LoopPane::marks)
                            .orElseGet(() -> uncompared(now, rival)));
              }
            });
    return card;
  }

  private static HBox summary(SavedModel saved, String place) {
    HBox name =
        Parts.row("tight", Parts.label(saved.name(), "heading"), Parts.badge(place, "synthetic"));
    if (saved.card().validFor().synthetic()) {
      name.getChildren().add(Parts.badge("Synthetic", "synthetic"));
    }
    String words = PresetNames.verdict(saved.card());
    return Parts.row(
        "card-top", Fields.growing(Parts.column("tight", name, Parts.paragraph(words, "muted"))));
  }

  private Node uncompared(ModelRanking now, SavedModel rival) {
    return now.comparable()
        ? new HBox(job("compare", "Compare them on the held-out cases", () -> model.compare(now)))
        : Parts.paragraph(CompareModels.whyNot(rival, now.inUse()), "callout");
  }

  private static Node marks(ModelComparison made) {
    GridPane table = new GridPane();
    table.getStyleClass().add("marks");
    table.addRow(
        0,
        Parts.label(made.measure(), "muted"),
        Parts.label(made.challenger().name(), "muted"),
        Parts.label(made.holder().name(), "muted"));
    for (ModelComparison.Row row :
        made.rows().subList(0, Math.min(MOST_COMPARED, made.rows().size()))) {
      table.addRow(
          table.getRowCount(),
          Parts.label(row.subject().label().text()),
          Parts.label(made.words(row.challenger())),
          Parts.label(made.words(row.holder())));
    }
    table.addRow(
        table.getRowCount(),
        Parts.label("Mean of " + Plural.of(made.rows().size(), "case"), "strong"),
        Parts.label(made.words(made.challengersMean()), "strong"),
        Parts.label(made.words(made.holdersMean()), "strong"));
    return Parts.column(
        "terms",
        Parts.withId("model-comparison", Parts.paragraph(made.summary(), "strong")),
        table,
        Parts.paragraph(String.join(" ", made.notes()), "hint"));
  }

  private Node backlog(ModelRanking now) {
    PreLabel.Backlog backlog = now.backlog();
    boolean done = backlog.ranked().isEmpty() && backlog.undrafted().isEmpty();
    String advice =
        done
            ? "Every case that can be learnt from is done."
            : "Correct the model's drafts, the most helpful first, and then train again.";
    HBox top =
        Parts.row(
            "card-top",
            Parts.label("Label next", "heading"),
            Fields.growing(Parts.paragraph(advice, "muted")));
    if (done) {
      top.getChildren().add(addVideos.button());
    } else if (!backlog.undrafted().isEmpty()) {
      top.getChildren()
          .add(
              job(
                  "pre-label",
                  "Pre-label " + Plural.of(backlog.undrafted().size(), "case"),
                  () -> model.preLabel(now.inUse())));
    }
    VBox card = Parts.column("run", top);
    backlog.ranked().stream()
        .limit(MOST_RANKED)
        .map(this::candidate)
        .forEach(card.getChildren()::add);
    if (backlog.ranked().size() > MOST_RANKED) {
      card.getChildren()
          .add(Parts.label("And " + (backlog.ranked().size() - MOST_RANKED) + " more.", "hint"));
    }
    return card;
  }

  private Node candidate(PreLabel.Candidate each) {
    return Parts.row(
        "candidate",
        Parts.button("Open", () -> open.accept(each.subject()), Styles.SMALL),
        Parts.label(each.subject().label().text(), "strong"),
        Fields.growing(Parts.label(each.reason(), "muted")));
  }

  /** A button that starts a job, and so must wait for any other. */
  private Button job(String id, String text, Runnable action, String... styleClasses) {
    Button button = Parts.withId(id, Parts.button(text, action, styleClasses));
    button.disableProperty().bind(model.busy());
    return button;
  }
}
