package org.preceptor.app.ui.benchmark;

import atlantafx.base.theme.Styles;
import javafx.collections.FXCollections;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.LineList;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Sheet;
import org.preceptor.app.ui.teach.share.ScreeningPane;
import org.preceptor.app.workflow.benchmark.packages.PackageExtra;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.benchmark.Assignment;

/** The forms that assign cases and send them out. */
final class BenchmarkSheets {
  private BenchmarkSheets() {}

  static Sheet assign(AssignViewModel model) {
    TextArea raters = Parts.withId("raters", Fields.lines("Their names, one a line", model.raters));
    raters.setPrefRowCount(4);
    TextField cases = Fields.text("Cases", model.cases);
    cases.setPromptText("All, or such as video01..video40");
    ComboBox<Assignment.Task> task =
        Parts.withId(
            "task",
            Fields.choice(
                "Task",
                FXCollections.observableArrayList(Assignment.Task.values()),
                QueueViewModel::words));
    task.valueProperty().bindBidirectional(model.task);
    Runnable cancel = () -> model.open.set(false);
    Region card =
        Parts.column(
            "question",
            Parts.label("Assign cases", "title"),
            Parts.paragraph(
                "Each rater gets an equal share, in a random order of their own. Cases that have"
                    + " enough of these raters already are left as they are.",
                "muted"),
            Fields.captioned("Raters", raters),
            Parts.row(
                "fields-row",
                Fields.wide(
                    130,
                    Fields.captioned(
                        "Raters for each case",
                        Parts.withId(
                            "per-case", Fields.text("Raters for each case", model.perCase)))),
                Fields.growing(Fields.captioned("With each case", task))),
            Fields.captioned("Cases", cases),
            Fields.tick(
                "Turn on blind mode: hide the trainee, other raters and models", model.blind),
            Parts.shownWhen(
                model.problem().map(text -> !text.isEmpty()),
                Parts.paragraph(model.problem(), Styles.DANGER)),
            Parts.row(
                "answers",
                Parts.button("Cancel", cancel),
                Parts.withId(
                    "confirm-assign", Parts.button("Assign", model::confirm, Styles.ACCENT))));
    return new Sheet(model.open, card, raters, cancel);
  }

  static Sheet send(SendViewModel model) {
    ComboBox<Author> rater =
        Parts.withId("addressee", Fields.choice("Rater", model.raters, Author::name));
    rater.valueProperty().bindBidirectional(model.rater);
    Runnable cancel = () -> model.open.set(false);
    Region card =
        Parts.column(
            "question",
            Parts.label("Send a rater their cases", "title"),
            Parts.paragraph(
                "They drop the file on Preceptor, and send one back for you to merge.", "muted"),
            Fields.captioned("Rater", rater),
            Parts.withId(
                "with-videos",
                Fields.tick("Enclose the videos", model.encloses(PackageExtra.VIDEOS))),
            extra(
                model,
                PackageExtra.ORIGINALS,
                "Send the original files, with their sound and tags"),
            extra(model, PackageExtra.NAMES, "Keep the cases' ids, trainees and dates"),
            extra(model, PackageExtra.OTHER_RATERS, "Enclose the other raters' work"),
            new ScreeningPane(model.screening()),
            Parts.paragraph(model.contents, "callout"),
            Parts.row(
                "answers",
                Parts.button("Cancel", cancel),
                Parts.withId(
                    "confirm-send", Parts.button("Save package…", model::confirm, Styles.ACCENT))));
    return new Sheet(model.open, card, rater, cancel);
  }

  static Sheet review(ReleasesViewModel model) {
    Runnable cancel = () -> model.answerReview(false);
    Button refuse = Parts.button("Cancel", cancel);
    Region card =
        Parts.column(
            "question",
            Parts.label("Read this before you export", "title"),
            Parts.paragraph(
                "These are the names, dates and numbers found in the release's text. To change"
                    + " one, correct the assessment and freeze a new release.",
                "muted"),
            new LineList("What is replaced or doubtful in the text", model.review()),
            Parts.row(
                "answers",
                refuse,
                Parts.button("Export…", () -> model.answerReview(true), Styles.ACCENT)));
    return new Sheet(model.review().map(lines -> !lines.isEmpty()), card, refuse, cancel);
  }

  private static Region extra(SendViewModel model, PackageExtra enclosure, String words) {
    return Parts.shownWhen(model.offers(enclosure), Fields.tick(words, model.encloses(enclosure)));
  }
}
