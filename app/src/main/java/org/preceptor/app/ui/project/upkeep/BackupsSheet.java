package org.preceptor.app.ui.project.upkeep;

import atlantafx.base.theme.Styles;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Sheet;
import org.preceptor.app.ui.kit.SheetCard;
import org.preceptor.app.ui.kit.SideList;
import org.preceptor.store.api.Backup;

/** Asks which backup to go back to. */
public final class BackupsSheet {
  private static final String USUAL =
      "Preceptor backs up cases, phases, scores and text as you work. Restoring takes all of them"
          + " back, and first makes a backup of how they are now. Videos and models stay as they"
          + " are.";
  private static final String DAMAGED =
      "Its database cannot be read, and has been left as it is. If you restore a backup, the"
          + " damaged file is kept in the project's backups folder. Videos and models stay as they"
          + " are.";

  private BackupsSheet() {}

  public static Sheet of(BackupsViewModel model) {
    SideList<Backup> list =
        new SideList<>(
                "Backups",
                model.backups,
                backup -> LocalTimeText.of(backup.time()),
                backup -> backup.reason().replace('-', ' '))
            .onSheet("There is no backup of this project.");
    Runnable close = () -> model.open.set(false);
    return new SheetCard(model.damaged.map(is -> is ? "This project is damaged" : "Backups"))
        .add(Parts.paragraph(model.damaged.map(is -> is ? DAMAGED : USUAL), "muted"))
        .add(list)
        .answers(
            Parts.shownWhen(model.damaged.not(), Parts.button("Back up now", model::make)),
            Parts.spring(),
            Parts.button("Close", close),
            Parts.withId(
                "restore", list.button("Restore this backup", model::restore, Styles.ACCENT)))
        .openWhile(model.open, list, close);
  }
}
