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
import org.preceptor.app.ui.review.assess.SelfPane;
import org.preceptor.app.ui.review.assess.SelfViewModel;
import org.preceptor.app.ui.review.marks.NotesTab;
import org.preceptor.app.ui.review.report.ReportTab;
import org.preceptor.app.ui.review.report.SignBar;
import org.preceptor.app.ui.review.safety.SafetyTab;

/**
 * The tabs beside the video, over the bar that signs and exports what they hold. A trainee who is
 * assessing themselves has neither, nor their keys.
 */
final class SidePanel extends BorderPane {
  SidePanel(
      Desk desk,
      Keys screenKeys,
      OwnAssessment own,
      SelfViewModel self,
      NotesTab comments,
      Playhead playhead,
      SheetLayer sheets) {
    getStyleClass().add("side-panel");
    Theme.style(AssessTab.class, "assess.css", this);
    Keys keys = screenKeys.when(self.withRater());

    AssessTab scores = new AssessTab(desk, keys, own, self, playhead);
    SafetyTab safety = new SafetyTab(desk, keys, own, playhead);
    Parts.shownWhen(
        desk.fullScreen()
            .or(desk.cases().knownToBeEmpty())
            .not()
            .or(BooleanExpression.booleanExpression(comments.writing())),
        this);
    Tab report = new ReportTab(desk, desk.unlessBlind(keys), own, playhead);
    TabPane tabs = new TabPane(scores, safety, comments, report);
    Deferred.untilChosen(tabs);
    tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
    tabs.getStyleClass().add("side-tabs");
    safety.applies().subscribe(applies -> show(tabs, safety, applies, 1));
    desk.blindMode().worn().subscribe(blind -> show(tabs, report, !blind, tabs.getTabs().size()));
    BorderPane raters =
        new BorderPane(tabs, null, null, new SignBar(desk, keys, own, sheets), null);
    setCenter(Parts.either(self.assessing(), new SelfPane(screenKeys, self, own), raters));
    // The focus of a pane that is hidden would fall into a text box.
    self.assessing().subscribe((was, now) -> requestFocus());
  }

  private static void show(TabPane tabs, Tab tab, boolean shown, int place) {
    if (!shown) {
      tabs.getTabs().remove(tab);
    } else if (!tabs.getTabs().contains(tab)) {
      tabs.getTabs().add(place, tab);
    }
  }
}
