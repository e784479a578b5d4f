package org.preceptor.app.ui.exchange;

import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.SheetLayer;
import org.preceptor.app.ui.kit.Topic;

/** Importing and exporting, as every screen's Project menu offers them. */
public final class ExchangeCommands {
  private final PhaseImportViewModel phases;
  private final ScoreImportViewModel scores;
  private final UndoViewModel undo;
  private final ExportViewModel export;

  public ExchangeCommands(Desk desk, SheetLayer sheets) {
    phases = new PhaseImportViewModel(desk);
    scores = new ScoreImportViewModel(desk);
    undo = new UndoViewModel(desk);
    export = new ExportViewModel(desk);
    sheets.add(PhaseImportSheet.of(phases, desk.services().theme()));
    sheets.add(ScoreImportSheet.of(scores));
    sheets.add(UndoSheet.of(undo));
    sheets.add(ExportSheet.of(export));
  }

  public void offerOn(Keys keys) {
    keys.add(Topic.PROJECT, "Import phases…", phases::chooseFiles, "Shortcut+Shift+I");
    keys.add(Topic.PROJECT, "Import a folder of phases…", phases::chooseFolder);
    keys.add(Topic.PROJECT, "Import scores…", scores::choose);
    keys.add(Topic.PROJECT, "Undo an import…", undo::begin);
    keys.add(Topic.PROJECT, "Export phases…", export::begin);
    keys.add(Topic.PROJECT, "Export scores…", export::exportScores);
  }
}
