package org.preceptor.app.ui.review.report;

import atlantafx.base.theme.Styles;
import java.util.Locale;
import java.util.Set;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.review.assess.Form;
import org.preceptor.app.ui.review.assess.LinkedText;
import org.preceptor.app.ui.review.assess.NarrativeBox;
import org.preceptor.app.ui.review.assess.OwnAssessment;
import org.preceptor.app.ui.review.report.ReportViewModel.Draft;
import org.preceptor.app.ui.review.report.ReportViewModel.Stage;
import org.preceptor.store.domain.DraftReport;
import org.preceptor.store.domain.timeline.Time;

/** A draft to accept, edit or discard; once adopted, the narrative and what was changed in it. */
final class DraftPane extends VBox {
  private final Label byline = Parts.label("", "muted");
  private final TextFlow changes = Parts.withId("changes", new TextFlow());
  private final FindingsPane findings;
  private final ReportViewModel model;
  private final OwnAssessment own;
  private final NarrativeBox narrative;
  private final LinkedText text;

  DraftPane(ReportViewModel model, OwnAssessment own, Playhead playhead) {
    this.model = model;
    this.own = own;
    getStyleClass().addAll("page", "draft-pane");
    findings = new FindingsPane(playhead::seek);
    text = Parts.withId("draft", new LinkedText(playhead::seek));
    narrative = new NarrativeBox("adopted-narrative", own, playhead);
    changes.getStyleClass().addAll("flow", "changes");
    ObservableValue<Boolean> edited = model.changes().map(all -> !all.isEmpty());
    getChildren()
        .addAll(
            Parts.row("byline", Parts.badge("Draft", "draft"), byline),
            Parts.shownWhen(at(Stage.UNDECIDED, Stage.DISCARDED, Stage.ADOPTED), decisions(edited)),
            Parts.shownWhen(at(Stage.WRITING, Stage.UNDECIDED), text),
            Parts.shownWhen(at(Stage.ADOPTED), narrative),
            Parts.shownWhen(
                edited, Parts.column("tight", Parts.label("What you changed", "eyebrow"), changes)),
            Parts.shownWhen(at(Stage.UNDECIDED, Stage.ADOPTED), findings));
    ChangeListener<Object> show =
        (changed, was, now) -> model.draft.getValue().ifPresent(this::show);
    model.draft.addListener(show);
    model.timing.addListener(show);
    model
        .changes()
        .subscribe(
            (was, now) -> changes.getChildren().setAll(now.stream().map(DraftPane::run).toList()));
  }

  /** Leaves the keyboard just before the buttons, where a stray Space presses none of them. */
  void focus() {
    byline.requestFocus();
  }

  void edit() {
    model.accept();
    narrative.write();
  }

  private Node decisions(ObservableValue<Boolean> edited) {
    Button accept =
        Parts.button(Feather.CHECK, "Accept", () -> decide(model::accept), Styles.ACCENT);
    Button edit = Parts.button(Feather.EDIT_2, "Edit", this::edit);
    Button discard = Parts.button(Feather.X, "Discard", () -> decide(model::discard));
    Button restore = Parts.button("Use it after all", () -> decide(model::accept));
    return Parts.row(
        "decisions",
        Parts.shownWhen(
            at(Stage.UNDECIDED),
            Parts.named(Parts.withId("accept-draft", accept), "Add the draft to your narrative")),
        Parts.shownWhen(
            at(Stage.UNDECIDED),
            Parts.named(
                Parts.withId("edit-draft", edit), "Add the draft to your narrative, and edit it")),
        Parts.shownWhen(
            at(Stage.ADOPTED),
            Parts.paragraph(
                edited.map(is -> is ? "Edited, as your narrative" : "Accepted, as your narrative"),
                "strong")),
        Parts.shownWhen(
            at(Stage.DISCARDED), Parts.paragraph("Discarded. The report leaves it out.", "strong")),
        Parts.spring(),
        Parts.shownWhen(at(Stage.UNDECIDED, Stage.ADOPTED), Parts.withId("discard-draft", discard)),
        Parts.shownWhen(at(Stage.DISCARDED), restore));
  }

  /** The button is about to hide, and its focus would fall into the text box. */
  private void decide(Runnable decision) {
    focus();
    decision.run();
  }

  private ObservableValue<Boolean> at(Stage... stages) {
    return model.stage.map(Set.of(stages)::contains);
  }

  private void show(Draft draft) {
    byline.setText("by the model " + draft.model() + (draft.writing() ? " · writing…" : ""));
    Time duration = own.form().getValue().map(Form::duration).orElse(Time.ZERO);
    text.show(
        draft.text(), duration, draft.flags().stream().map(DraftReport.Flag::sentence).toList());
    findings.show(draft, model.timing.getValue(), duration);
  }

  private static Text run(WordChange change) {
    String fate = change.fate().name().toLowerCase(Locale.ROOT);
    // A word that was taken out must not run into the one put in its place.
    boolean removed = change.fate() == WordChange.Fate.REMOVED;
    Text run = new Text(removed ? change.words().stripTrailing() + " " : change.words());
    run.getStyleClass().add(fate);
    run.setAccessibleText(fate + ": " + change.words());
    return run;
  }
}
