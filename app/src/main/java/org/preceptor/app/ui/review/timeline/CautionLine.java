package org.preceptor.app.ui.review.timeline;

import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.preceptor.app.ui.desk.OpenCase;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.PhaseRun;

/** How far to trust the model's lane: one line under it, which opens to say it all. */
final class CautionLine {
  private final BooleanProperty open = new SimpleBooleanProperty();
  private final ObservableValue<Optional<PhaseRun>> run;

  CautionLine(OpenCase openCase) {
    run =
        openCase
            .work()
            .map(
                work ->
                    work.flatMap(CaseWork::latestPhaseRun).filter(it -> !it.cautions().isEmpty()));
    openCase.wanted().subscribe((was, now) -> open.set(false));
  }

  /** It takes the spare room in its row, whether or not there is anything to say. */
  Node line() {
    ToggleButton line = Parts.toggle(open, () -> open.set(!open.get()));
    line.getStyleClass().add("small");
    line.setMnemonicParsing(false);
    line.setGraphic(new FontIcon(Feather.ALERT_TRIANGLE));
    line.setTooltip(new Tooltip("Read all the cautions about the model's phases"));
    line.textProperty().bind(run.map(now -> now.map(CautionLine::gist).orElse("")));
    line.visibleProperty().bind(run.map(Optional::isPresent));
    return Fields.growing(Parts.withId("caution", line));
  }

  Node inFull() {
    Label words =
        Parts.paragraph(
            run.map(now -> now.flatMap(PhaseRun::caution).orElse("")), "callout", "caution");
    return Parts.shownWhen(
        open.and(words.textProperty().isNotEmpty()), Parts.withId("phase-cautions", words));
  }

  private static String gist(PhaseRun run) {
    int count = run.cautions().size();
    return (count > 1 ? count + " cautions: " : "") + run.cautions().get(0);
  }
}
