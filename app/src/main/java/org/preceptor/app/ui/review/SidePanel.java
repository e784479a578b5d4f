package org.preceptor.app.ui.review;

import javafx.beans.binding.BooleanExpression;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.kit.Deferred;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.SheetLayer;
import org.preceptor.app.ui.kit.Theme;
import org.preceptor.app.ui.review.assess.AssessTab;
import org.preceptor.app.ui.review.assess.OwnAssessment;
import org.preceptor.app.ui.review.marks.NotesTab;
import org.preceptor.app.ui.review.report.ReportTab;
import org.preceptor.app.ui.review.report.SignBar;

/** The tabs beside the video, over the bar that signs and exports what they hold. */
final class SidePanel extends BorderPane {
  SidePanel(
      Desk desk,
      Keys keys,
      OwnAssessment own,
      NotesTab comments,
      Playhead playhead,
      SheetLayer sheets) {
    getStyleClass().add("side-panel");
    Theme.style(AssessTab.class, "assess.css", this);

    AssessTab scores = new AssessTab(desk, keys, own, playhead);

    Parts.shownWhen(
        desk.fullScreen()
            .or(desk.cases().knownToBeEmpty())
            .not()
            .or(BooleanExpression.booleanExpression(comments.writing())),
        this);
    TabPane tabs = new TabPane(scores, comments);
    Tab report = new ReportTab(desk, desk.unlessBlind(keys), own, playhead);
    tabs.getTabs().add(report);
    Deferred.untilChosen(tabs);
    tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
    tabs.getStyleClass().add("side-tabs");
    setCenter(tabs);
    setBottom(new SignBar(desk, keys, own, sheets));
    desk.blindMode()
        .worn()
        .subscribe(
            (was, blind) -> {
              tabs.getTabs().remove(report);
              if (!blind) {
                tabs.getTabs().add(report);
              }
            });
  }
}
