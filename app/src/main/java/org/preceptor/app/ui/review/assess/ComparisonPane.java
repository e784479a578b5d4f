package org.preceptor.app.ui.review.assess;

import atlantafx.base.theme.Styles;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.preceptor.app.ui.kit.Parts;

/** The trainee's answers beside the rater's, with those that differ picked out. */
final class ComparisonPane extends VBox {
  ComparisonPane(SelfViewModel model, OwnAssessment own) {
    getStyleClass().addAll("fields", "comparison");
    setId("comparison");
    VBox rows = new VBox();
    Parts.fill(rows, model.pairs(), ComparisonPane::row);
    Node heading = row(new SelfViewModel.Pair("Side by side", "Trainee", "Supervisor"));
    heading.getStyleClass().setAll("row", "pair", "headings");
    getChildren()
        .addAll(
            heading,
            rows,
            words("The trainee's reflection", model.reflection),
            words("The supervisor's narrative", own.narrative()),
            Parts.row(
                "answers",
                Parts.button("Back to scoring", () -> model.comparing.set(false), Styles.SMALL),
                Parts.shownWhen(
                    own.editable(),
                    Parts.button("Hand over again", model::handOver, Styles.SMALL))));
  }

  private static Node words(String title, ObservableValue<String> text) {
    return Parts.shownWhen(
        text.map(it -> !it.isBlank()),
        Parts.column("tight", Parts.label(title, "eyebrow"), Parts.paragraph(text)));
  }

  private static Node row(SelfViewModel.Pair pair) {
    Node row =
        Parts.row(
            "pair",
            Parts.paragraph(pair.name()),
            Parts.spring(),
            answer(pair.trainee()),
            answer(pair.rater()));
    if (pair.differs()) {
      row.getStyleClass().add("differs");
    }
    return row;
  }

  private static Node answer(String text) {
    return Parts.paragraph(text.isEmpty() ? "–" : text, "answer");
  }
}
