package org.preceptor.app.ui.review;

import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import org.preceptor.app.ui.benchmark.QueueBar;
import org.preceptor.app.ui.cases.CaseHeading;
import org.preceptor.app.ui.cases.CaseListView;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.SheetLayer;
import org.preceptor.app.ui.review.assess.OwnAssessment;
import org.preceptor.app.ui.review.assess.SelfViewModel;
import org.preceptor.app.ui.review.dictation.DictationControls;
import org.preceptor.app.ui.review.heat.HeatControls;
import org.preceptor.app.ui.review.inview.InViewControls;
import org.preceptor.app.ui.review.marks.MarkControls;
import org.preceptor.app.ui.review.player.PlayerView;
import org.preceptor.app.ui.review.timeline.TimelineView;
import org.preceptor.app.ui.review.why.WhyMap;
import org.preceptor.app.ui.review.why.WhyPane;
import org.preceptor.store.domain.CaseWork;

/**
 * The video over its timeline, with the tabs on the right and, when unfolded, the cases on the
 * left.
 */
public final class ReviewScreen extends BorderPane {
  private static final double CASES_WIDTH = 230;
  private static final double TABS_WIDTH = 370;
  private static final double WHY_WIDTH = 290;

  /** Growth in the window's width that goes to each side. The video gets the rest. */
  private static final double SIDE_SHARE = 0.1;

  private static final double NARROW_WINDOW = 1366;
  private static final double ROOMY_WINDOW = 1600;

  public ReviewScreen(Desk desk, Keys keys, CaseHeading heading, SheetLayer sheets) {
    BooleanProperty casesOpen = heading.listOpen();
    desk.openCase().history().offerOn(keys, MenuTopic.THIS_CASE);
    CaseListView cases = new CaseListView(desk, keys, heading, QueueBar.reference(desk));
    PlayerView player = new PlayerView(desk, keys);
    Keys analysed =
        keys.when(
            desk.openCase().work().map(open -> open.flatMap(CaseWork::latestPhaseRun).isPresent()));
    HeatControls heat = new HeatControls(desk, analysed, player.playhead());
    player.addLayer(heat.layer());
    InViewControls inView = new InViewControls(desk, keys, player.playhead());
    player.addCaption(inView.caption());
    player.addLayer(inView.rings());
    player.addControl(inView.toggle());
    player.addControl(heat.toggle());

    OwnAssessment own = new OwnAssessment(desk);
    MarkControls marking = new MarkControls(desk, own, player.playhead());
    SelfViewModel self = new SelfViewModel(desk, own);
    Keys raters = keys.when(self.withRater());
    Region marks = marking.layer();
    marks.visibleProperty().bind(self.withRater());
    player.addLayer(marks);
    marking.offerSaving(desk.unlessBlind(raters), sheets);

    TimelineView timeline =
        new TimelineView(desk, raters, marking.marks(), player.playhead(), player.thumbnails());
    WhyMap map = new WhyMap(desk, analysed, timeline.scale());
    timeline.attach(map, map.caption(), map.switches(), map::hint);
    // The map takes height from the picture, which frees this much width beside it.
    player.setRight(
        widening(new WhyPane(desk, player.playhead(), map.visibleProperty()), WHY_WIDTH));
    takeTurns(map.open(), timeline.lanesOpen());
    takeTurns(map.open(), casesOpen);
    BorderPane middle = new BorderPane(player, heat.bar(), null, timeline, null);
    middle.setMinSize(0, 0);

    setLeft(widening(cases, CASES_WIDTH));
    setCenter(middle);
    setRight(
        widening(
            new SidePanel(desk, keys, own, self, marking.tab(raters), player.playhead(), sheets),
            TABS_WIDTH));
    DictationControls dictation = new DictationControls(desk, raters, own, player.playhead());
    player.addControl(dictation.button());
    player.addSign(dictation.sign());
    player.hushWhile(dictation.listening());
    Parts.shownWhen(desk.fullScreen().not().and(casesOpen), getLeft());
    // A pane that is hidden loses the focus, and the keys would go nowhere.
    getRight().visibleProperty().subscribe((was, now) -> player.requestFocus());
    casesOpen.subscribe((was, now) -> player.requestFocus());
    // Once this screen has gone, nothing could stop the video or leave the full screen.
    Parts.onShow(this)
        .subscribe(
            (was, now) -> {
              player.playhead().pause();
              desk.fullScreen().set(false);
            });

    setMinSize(0, 0);
  }

  /** In a small window, unfolding one folds the other, so that the picture stays useful. */
  private void takeTurns(BooleanProperty one, BooleanProperty other) {
    one.subscribe((was, now) -> other.set(other.get() && !(now && isNarrow())));
    other.subscribe((was, now) -> one.set(one.get() && !(now && isNarrow())));
  }

  private boolean isNarrow() {
    return getWidth() < ROOMY_WINDOW;
  }

  private Region widening(Region side, double width) {
    side.prefWidthProperty()
        .bind(
            Bindings.max(0, widthProperty().subtract(NARROW_WINDOW))
                .multiply(SIDE_SHARE)
                .add(width));
    return side;
  }
}
