package org.preceptor.app.ui.exchange;

import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.NextStep;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.SheetLayer;

/** Importing and exporting, as every screen's Project menu offers them. */
public final class ExchangeMenu {
  private final LabelImportViewModel phases;
  private final ScoreImportViewModel scores;
  private final UndoViewModel undo;
  private final ExportViewModel export;

  public ExchangeMenu(Desk desk, SheetLayer sheets) {
    phases = new LabelImportViewModel(desk);
    scores = new ScoreImportViewModel(desk);
    undo = new UndoViewModel(desk);
    export = new ExportViewModel(desk);
    desk.provide(NextStep.IMPORT_PHASES, phases::chooseFiles);
    desk.provide(NextStep.UNDO_IMPORT, undo::begin);
    sheets.add(LabelImportSheet.of(phases, desk.services().theme()));
    sheets.add(ScoreImportSheet.of(scores));
    sheets.add(UndoSheet.of(undo));
    sheets.add(ExportSheet.of(export));
  }

  public void offerOn(Keys keys) {
    keys.add(
        MenuTopic.EXCHANGE, "Import phases or marks…", phases::chooseFiles, "Shortcut+Shift+I");
    keys.add(MenuTopic.EXCHANGE, "Import a folder of them…", phases::chooseFolder);
    keys.add(MenuTopic.EXCHANGE, "Import scores…", scores::choose);
    keys.add(MenuTopic.EXCHANGE, "Undo an import…", undo::begin);
    keys.add(MenuTopic.EXCHANGE, "Export phases…", export::begin);
    keys.add(MenuTopic.EXCHANGE, "Export scores…", export::exportScores);
  }
}
