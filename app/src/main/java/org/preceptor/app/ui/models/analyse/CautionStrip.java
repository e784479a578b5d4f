package org.preceptor.app.ui.models.analyse;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Theme;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.PhaseRun;

/** Says, above the video, how far to trust the timeline that a model has drafted for it. */
public final class CautionStrip {
  private CautionStrip() {}

  /** It takes no room while there is nothing to say. */
  public static Node of(Desk desk) {
    ObservableValue<String> words =
        desk.openCase()
            .work()
            .map(
                open ->
                    open.flatMap(CaseWork::latestPhaseRun).flatMap(PhaseRun::caution).orElse(""));
    Label strip = Parts.withId("phase-cautions", Parts.paragraph(words, "callout", "caution"));
    Theme.style(CautionStrip.class, "cautions.css", strip);
    return Parts.shownWhen(words.map(text -> !text.isEmpty()), strip);
  }
}
