package org.preceptor.app.ui.review.assess;

import atlantafx.base.theme.Styles;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.TextArea;
import javafx.scene.control.TitledPane;
import org.preceptor.app.ui.kit.Deferred;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.workflow.train.ReferenceReport;

/** The reference report that the rater's scores and narrative merge into, which they may reword. */
final class ReferenceFold extends TitledPane {
  private final TextArea area =
      Parts.withId(
          "reference-report",
          Parts.textArea(
              "Reference report", "Score the case, and its reference report appears here."));
  private final OwnAssessment own;
  private boolean refreshing;

  ReferenceFold(OwnAssessment own) {
    this.own = own;
    ObservableValue<Boolean> reworded =
        own.form().map(now -> now.flatMap(form -> form.assessment().referenceReport()).isPresent());
    setId("reference-fold");
    getStyleClass().addAll(Styles.DENSE, "reference-fold");
    textProperty()
        .bind(reworded.map(is -> "What a model learns from this" + (is ? " · reworded" : "")));

    area.setPrefRowCount(5);
    setContent(
        Parts.column(
            "tight",
            area,
            Parts.paragraph(
                "Merged from your scores and narrative. A draft counts only once you have corrected"
                    + " and signed it. The trainee does not see this text.",
                "hint"),
            Parts.shownWhen(
                reworded,
                Parts.button(
                    "Go back to the narrative",
                    () -> own.edit(work -> work.withReferenceReport("")),
                    Styles.SMALL))));

    Deferred.untilOpened(this);
    area.textProperty().subscribe((was, now) -> reword(now));
    area.focusedProperty().subscribe((was, now) -> refresh());
    own.form()
        .subscribe(
            (was, now) -> {
              // The merged text is never put under the hands of someone who is typing it.
              if (!area.isFocused() || !was.map(Form::sitting).equals(now.map(Form::sitting))) {
                refresh();
              }
            });
  }

  private void reword(String text) {
    if (!refreshing) {
      own.form()
          .getValue()
          .ifPresent(
              form ->
                  own.type(work -> ReferenceReport.reworded(form.sitting().subject(), work, text)));
    }
  }

  private void refresh() {
    String merged =
        own.form()
            .getValue()
            .map(form -> ReferenceReport.of(form.sitting().subject(), form.assessment()))
            .orElse("");
    if (!merged.equals(area.getText())) {
      refreshing = true;
      area.setText(merged);
      refreshing = false;
    }
  }
}
