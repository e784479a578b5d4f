package org.preceptor.app.ui.desk;

/** What a notice or an empty pane may offer, though another part of the window does it. */
public enum NextStep {
  ADD_VIDEOS("Add videos…"),
  NAME_TRAINEES("Name the trainees…"),
  REVIEW("Go to Review"),
  ANALYSE("Analyse this case"),
  EXPORT_REPORT("Export the report…"),
  TRAIN("Train a model"),
  CONFLICTS("Show the conflicts"),
  ASSIGN("Assign cases…"),
  IMPORT_PHASES("Import phases…"),
  UNDO_IMPORT("Undo an import…");

  private final String title;

  NextStep(String title) {
    this.title = title;
  }

  String title() {
    return title;
  }
}
