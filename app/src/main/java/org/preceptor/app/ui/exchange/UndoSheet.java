package org.preceptor.app.ui.exchange;

import atlantafx.base.theme.Styles;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Sheet;
import org.preceptor.app.ui.kit.SheetCard;
import org.preceptor.app.ui.kit.SideList;
import org.preceptor.store.api.ImportLog;

/** Asks which import to take back. */
final class UndoSheet {
  private static final DateTimeFormatter WHEN =
      DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm", Locale.US).withZone(ZoneId.systemDefault());

  private UndoSheet() {}

  static Sheet of(UndoViewModel model) {
    SideList<ImportLog.Entry> list =
        new SideList<>(
            "Imports",
            model.imports,
            ImportLog.Entry::description,
            entry -> WHEN.format(entry.time()));
    list.setPrefHeight(210);
    list.setPlaceholder(Parts.label("No phases or scores have been imported.", "muted"));

    model.open.subscribe((was, now) -> list.getSelectionModel().selectFirst());

    Runnable close = () -> model.open.set(false);
    return new SheetCard("Undo an import")
        .explain(
            "What it replaced comes back, and the cases that it made are removed. Anything that"
                + " has been worked on since is left as it is.")
        .add(list)
        .answers(
            Parts.button("Cancel", close),
            list.button("Undo this import", model::undo, Styles.ACCENT))
        .openWhile(model.open, list, close);
  }
}
