package org.preceptor.app.ui.teach.redact;

import java.util.Comparator;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.teach.stage.StageControls;
import org.preceptor.app.workflow.teach.redact.ScreeningSummary;
import org.preceptor.store.domain.teaching.Mask;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.teaching.Screening;
import org.preceptor.store.domain.timeline.TimeRange;

/** What screening found in a case, each with a way to see it and to keep it or hide it again. */
final class FindingsList extends VBox {
  private final RedactViewModel model;

  FindingsList(RedactViewModel model) {
    super(2, Parts.label("Found by Preceptor", "eyebrow"));
    this.model = model;
    model.screening().getValue().ifPresentOrElse(this::list, this::offerToScreen);
  }

  private void offerToScreen() {
    setSpacing(6);
    getChildren()
        .addAll(
            Parts.paragraph(
                "Before this video is first presented or shared, Preceptor finds and hides its"
                    + " burnt-in text and its views from outside the body.",
                "fine"),
            Parts.withId("screen", Parts.button(Feather.SEARCH, "Find them now", model::screen)));
  }

  private void list(Screening screening) {
    for (Mask text : screening.found().masks()) {
      add(
          "Text, " + ScreeningSummary.place(text),
          () -> model.look(text),
          Redaction.masking(text),
          screening.kept().masks().contains(text));
    }
    Stream.concat(screening.hidden().blanks().stream(), screening.shown().blanks().stream())
        .sorted(Comparator.comparing(TimeRange::start))
        .forEach(
            range ->
                add(
                    "Outside, " + range.clock(),
                    () -> model.look(range),
                    Redaction.blanking(range),
                    screening.kept().hides(range)));
    String outcome =
        screening.found().equals(Redaction.NONE)
            ? "Nothing was found; "
            : "Each is hidden unless you keep it; ";
    getChildren().add(1, Parts.paragraph(outcome + ScreeningSummary.method(screening), "fine"));
  }

  private void add(String words, Runnable look, Redaction part, boolean kept) {
    Button flip =
        kept
            ? Parts.button("Hide", () -> model.hideAgain(part), "small")
            : Parts.button("Keep", () -> model.keep(part), "small");
    getChildren().add(StageControls.entry(words + (kept ? " (kept)" : ""), look, flip));
  }
}
