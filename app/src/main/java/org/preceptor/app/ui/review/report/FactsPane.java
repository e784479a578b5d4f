package org.preceptor.app.ui.review.report;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.review.assess.LinkedText;
import org.preceptor.app.ui.review.assess.OwnAssessment;
import org.preceptor.app.ui.review.report.FactsViewModel.Standing;
import org.preceptor.app.workflow.review.draft.FactsDraft;

/** The draft from the facts, in which each sentence leads to its source. */
final class FactsPane extends VBox {
  private static final String HOW = "Click a sentence to see its source, and go to its moment.";

  private final Label source = Parts.withId("draft-source", Parts.paragraph(HOW, "hint"));
  private final Playhead playhead;

  FactsPane(FactsViewModel model, OwnAssessment own, Playhead playhead) {
    this.playhead = playhead;
    getStyleClass().addAll("page", "facts-pane");
    VBox paragraphs = Parts.withId("facts-draft", Parts.column("paragraphs"));
    Parts.fill(paragraphs, model.draft.map(FactsDraft::paragraphs), this::paragraph);
    model.draft.subscribe((was, now) -> source.setText(HOW));
    Button adopt =
        Parts.button(
            Feather.CHECK,
            "",
            () -> {
              focus();
              model.adopt();
            },
            Styles.ACCENT);
    adopt.textProperty().bind(model.standing.map(FactsPane::action));
    adopt.disableProperty().bind(own.editable().map(is -> !is));
    ScrollPane scrolling = Parts.scrolling(paragraphs);
    setVgrow(scrolling, Priority.ALWAYS);
    getChildren()
        .addAll(
            Parts.row(
                "decisions",
                Parts.shownWhen(
                    adopt.textProperty().isNotEmpty(), Parts.withId("adopt-facts", adopt)),
                Parts.shownWhen(
                    model.standing.map(Standing.TAKEN::equals),
                    Parts.label("This draft is in your narrative", "strong")),
                Parts.spring(),
                Parts.iconButton(
                    Feather.SETTINGS, "Change the project's wording", model::offerWording)),
            Parts.shownWhen(
                model.problem.map(text -> !text.isEmpty()),
                Parts.paragraph(model.problem, "callout", "caution")),
            Parts.shownWhen(
                model.standing.map(Standing.NOTHING_KNOWN::equals),
                Parts.paragraph(
                    "A draft is written here from your scores, comments, phases and marks.",
                    "muted")),
            scrolling,
            Parts.shownWhen(model.standing.map(now -> now != Standing.NOTHING_KNOWN), source));
  }

  /** Leaves the keyboard just before the button, where a stray Space does not press it. */
  void focus() {
    getChildren().get(0).requestFocus();
  }

  private Node paragraph(List<FactsDraft.Sentence> sentences) {
    TextFlow flow = new TextFlow(sentences.stream().map(this::link).toArray(Node[]::new));
    flow.getStyleClass().add("flow");
    return flow;
  }

  private Text link(FactsDraft.Sentence sentence) {
    FactsDraft.Source from = sentence.source();
    Text text =
        LinkedText.link(
            sentence.text() + " ",
            () -> {
              source.setText("From " + from.name() + ", at " + from.start().clock());
              playhead.seek(from.start());
            });
    text.getStyleClass().add(from.unconfirmed() ? "unconfirmed-sentence" : "sentence");
    return text;
  }

  private static String action(Standing standing) {
    return switch (standing) {
      case NOTHING_KNOWN, TAKEN -> "";
      case NEW -> "Add to my narrative";
      case OUTDATED -> "Update my narrative";
      case REWORDED -> "Add it again";
    };
  }
}
