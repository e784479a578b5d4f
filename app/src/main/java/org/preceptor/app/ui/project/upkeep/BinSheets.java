package org.preceptor.app.ui.project.upkeep;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.scene.control.Button;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Sheet;
import org.preceptor.app.ui.kit.SheetCard;
import org.preceptor.app.ui.kit.SideList;
import org.preceptor.app.workflow.project.upkeep.RemainingCopy;
import org.preceptor.store.api.Bin;

/** The deleted cases, the question before a purge, and what still holds a purged case. */
final class BinSheets {
  private BinSheets() {}

  static List<Sheet> of(BinViewModel model) {
    return List.of(question(model), holders(model), deleted(model));
  }

  private static Sheet deleted(BinViewModel model) {
    SideList<Bin.Entry> list =
        new SideList<>(
                "Deleted cases",
                model.entries,
                each -> each.label().text(),
                each ->
                    "%s by %s · %s"
                        .formatted(
                            each.isPurged() ? "Purged" : "Deleted",
                            each.editor(),
                            LocalTimeText.of(each.time())))
            .onSheet("No case has been deleted.");
    Predicate<Bin.Entry> purged = Bin.Entry::isPurged;
    Runnable close = () -> model.listing.set(false);
    Button trace = list.button("What still holds it?", purged, model::trace);
    return new SheetCard("Deleted cases")
        .explain("A deleted case keeps all its work, and can be brought back until it is purged.")
        .add(list)
        .answers(
            Parts.shownWhen(trace.disableProperty().not(), trace),
            Parts.shownWhen(
                trace.disableProperty(), list.button("Purge…", purged.negate(), model::askToPurge)),
            Parts.spring(),
            Parts.button("Close", close),
            Parts.withId(
                "undelete",
                list.button("Bring back", purged.negate(), model::undelete, Styles.ACCENT)))
        .openWhile(model.listing, list, close);
  }

  private static Sheet question(BinViewModel model) {
    return new SheetCard("Purge this case?")
        .add(Parts.paragraph(Optionals.text(model.question, BinViewModel.Question::warning)))
        .confirm(
            model.question.map(Optional::isPresent),
            model::keep,
            Parts.withId("purge", Parts.button("Purge", model::purge, Styles.DANGER)));
  }

  private static Sheet holders(BinViewModel model) {
    SideList<RemainingCopy> list =
        new SideList<>(
                "What still holds the case",
                model.holders,
                each -> "The " + each.kind().noun() + " " + each.name(),
                each -> each.kind().explanation())
            .onSheet("Nothing in the project holds it.");
    Runnable close = model.traced::clear;
    Button done = Parts.button("Close", close);
    return new SheetCard("The case is purged")
        .explain(
            "What is listed here still holds it, and removing that cannot be undone. Reports,"
                + " clips and packages that were exported are not tracked.")
        .add(list)
        .answers(
            list.button("Remove this one", one -> model.remove(List.of(one)), Styles.DANGER),
            list.button("Remove all", any -> model.remove(model.holders), Styles.DANGER),
            Parts.spring(),
            done)
        .openWhile(model.traced.map(Optional::isPresent), done, close);
  }
}
