package org.preceptor.app.ui.teach.share;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.VBox;
import org.preceptor.app.jobs.Progress;
import org.preceptor.app.ui.kit.LineList;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.ui.kit.Parts;

/** What is hidden in the pictures that are about to be shared, or how far the search has got. */
public final class ScreeningPane extends VBox {
  static final double ROW_HEIGHT = 24;
  private static final double LIST_HEIGHT = 4.5 * ROW_HEIGHT;

  public ScreeningPane(ScreeningViewModel model) {
    super(6);
    ProgressBar bar = new ProgressBar();
    bar.setMaxWidth(Double.MAX_VALUE);
    bar.progressProperty().bind(Optionals.map(model.progress(), Progress::fraction, 0.0));
    LineList found = new LineList("What is hidden in the picture", model.lines());
    found.setPrefHeight(LIST_HEIGHT);
    found.setFixedCellSize(ROW_HEIGHT);
    ObservableValue<Boolean> busy = model.progress().map(Optional::isPresent);
    getChildren()
        .addAll(
            Parts.shownWhen(
                busy,
                new VBox(
                    6,
                    Parts.paragraph(
                        "Looking for names and views of the theatre. This is done once for each"
                            + " video, and you need not wait for it here.",
                        "muted"),
                    bar)),
            Parts.shownWhen(
                model.lines().map(now -> !now.isEmpty()),
                new VBox(
                    4,
                    Parts.paragraph(
                        "Found in the picture. To look at it, or keep it, go to De-identify in"
                            + " Teach.",
                        "muted"),
                    found)));
  }
}
