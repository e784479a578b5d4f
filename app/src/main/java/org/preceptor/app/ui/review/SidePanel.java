package org.preceptor.app.ui.review;

import javafx.beans.value.ChangeListener;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.kit.Deferred;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.Theme;
import org.preceptor.app.ui.review.assess.AssessTab;
import org.preceptor.app.ui.review.assess.OwnAssessment;
import org.preceptor.app.ui.review.comments.CommentsTab;
import org.preceptor.app.ui.review.report.ReportTab;
import org.preceptor.app.ui.review.report.SignBar;
import org.preceptor.inference.api.ModelTask;

/** The tabs beside the video, over the bar that signs and exports what they hold. */
final class SidePanel extends BorderPane {
  private final TabPane tabs = new TabPane();

  /** {@code why} is offered only when there is a phase model for it to explain. */
  SidePanel(Desk desk, Keys keys, Playhead playhead, Tab why) {
    getStyleClass().add("side-panel");
    Theme.style(AssessTab.class, "assess.css", this);
    OwnAssessment own = new OwnAssessment(desk);
    tabs.getTabs()
        .addAll(
            new AssessTab(desk, keys, own, playhead), new CommentsTab(desk, keys, own, playhead));
    Tab report = new ReportTab(desk, desk.unlessBlind(keys), own, playhead);
    offer(report, true);
    Deferred.untilChosen(tabs);
    tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
    tabs.getStyleClass().add("side-tabs");
    setCenter(tabs);
    setBottom(new SignBar(desk, keys, own));

    ChangeListener<Object> update =
        (changed, was, now) -> {
          boolean blind = desk.blindMode().worn().get();
          offer(report, !blind);
          offer(why, !blind && hasPhaseModel(desk));
        };
    desk.blindMode().worn().addListener(update);
    desk.openCase().work().addListener(update);
    desk.models().kinds().addListener(update);
  }

  private void offer(Tab tab, boolean wanted) {
    if (!wanted) {
      tabs.getTabs().remove(tab);
    } else if (!tabs.getTabs().contains(tab)) {
      tabs.getTabs().add(tab);
    }
  }

  private static boolean hasPhaseModel(Desk desk) {
    return desk.models().kinds().getValue().contains(ModelTask.PHASES)
        || desk.openCase()
            .work()
            .getValue()
            .filter(work -> !work.phaseRuns().isEmpty())
            .isPresent();
  }
}
