package org.preceptor.app.ui.benchmark;

import atlantafx.base.theme.Styles;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.LineList;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Sheet;
import org.preceptor.app.ui.kit.SheetCard;
import org.preceptor.app.ui.teach.share.ScreeningPane;
import org.preceptor.app.workflow.benchmark.packages.PackageExtra;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.benchmark.Assignment;

/** The forms that assign cases and send them out. */
final class BenchmarkSheets {
  private BenchmarkSheets() {}

  static Sheet assign(AssignViewModel model) {
    TextArea raters = Parts.withId("raters", Fields.lines("Their names, one a line", model.raters));
    raters.setPrefRowCount(3);
    TextArea instructions = Fields.lines("Instructions for the raters", model.instructions);
    instructions.setPrefRowCount(2);
    FlowPane lanes = new FlowPane(14, 6);
    Parts.fill(lanes, model.lanes, each -> Fields.tick(each.name(), each.on()));
    TextField cases = Fields.text("Cases", "All, or such as video01..video40", model.cases);
    ComboBox<Assignment.Task> task =
        Parts.withId(
            "task",
            Fields.choice("Task", Assignment.Task.values(), QueueViewModel::words, model.task));
    Runnable cancel = () -> model.open.set(false);
    return new SheetCard("Assign cases")
        .explain(
            "Each rater gets an equal share, in a random order of their own. Cases that have"
                + " enough of these raters already are left as they are.")
        .add(Fields.captioned("Raters", raters))
        .add(
            Parts.row(
                "fields-row",
                Fields.wide(
                    130,
                    Fields.captioned(
                        "Raters for each case",
                        Fields.text("Raters for each case", model.perCase))),
                Fields.growing(Fields.captioned("With each case", task))))
        .add(Fields.captioned("Lanes to mark too", lanes))
        .add(Fields.captioned("Cases", cases))
        .add(Fields.captioned("Instructions for the raters", instructions))
        .add(
            Fields.tick(
                "Turn on blind mode: hide the trainee, other raters and models", model.blind))
        .add(Parts.note(model.problem(), Styles.DANGER))
        .answers(
            Parts.button("Cancel", cancel),
            Parts.mainButton("confirm-assign", "Assign", model::confirm))
        .openWhile(model.open, raters, cancel);
  }

  static Sheet send(SendViewModel model) {
    ComboBox<Author> rater =
        Parts.withId("addressee", Fields.choice("Rater", model.raters, Author::name, model.rater));
    Runnable cancel = () -> model.open.set(false);
    return new SheetCard("Send a rater their cases")
        .explain("They drop the file on Preceptor, and send one back for you to merge.")
        .add(Fields.captioned("Rater", rater))
        .add(Fields.tick("Enclose the videos", model.encloses(PackageExtra.VIDEOS)))
        .add(
            extra(
                model,
                PackageExtra.ORIGINALS,
                "Send the original files, with their sound and tags"))
        .add(extra(model, PackageExtra.NAMES, "Keep the cases' ids, trainees and dates"))
        .add(extra(model, PackageExtra.OTHER_RATERS, "Enclose the other raters' work"))
        .add(new ScreeningPane(model.screening()))
        .add(Parts.paragraph(model.contents, "callout"))
        .answers(
            Parts.button("Cancel", cancel),
            Parts.mainButton("confirm-send", "Save package…", model::confirm))
        .openWhile(model.open, rater, cancel);
  }

  static Sheet review(ReleasesViewModel model) {
    Runnable cancel = () -> model.answerReview(false);
    return new SheetCard("Read this before you export")
        .explain(
            "These are the names, dates and numbers found in the release's text. To change"
                + " one, correct the assessment and freeze a new release.")
        .add(new LineList("What is replaced or doubtful in the text", model.review()))
        .confirm(
            model.review().map(lines -> !lines.isEmpty()),
            cancel,
            Parts.button("Export…", () -> model.answerReview(true), Styles.ACCENT));
  }

  private static Region extra(SendViewModel model, PackageExtra enclosure, String words) {
    return Parts.shownWhen(model.offers(enclosure), Fields.tick(words, model.encloses(enclosure)));
  }
}
