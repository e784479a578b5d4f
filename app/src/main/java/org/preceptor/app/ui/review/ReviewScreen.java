package org.preceptor.app.ui.review;

import javafx.beans.binding.Bindings;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.preceptor.app.ui.benchmark.QueueBar;
import org.preceptor.app.ui.cases.CaseListView;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Shortcut;
import org.preceptor.app.ui.models.analyse.CautionStrip;
import org.preceptor.app.ui.review.heat.HeatControls;
import org.preceptor.app.ui.review.inview.InViewControls;
import org.preceptor.app.ui.review.player.PlayerView;
import org.preceptor.app.ui.review.timeline.TimelineView;
import org.preceptor.app.ui.review.why.WhyMap;
import org.preceptor.app.ui.review.why.WhyTab;

/** The cases on the left, the video over its timeline in the middle, and the tabs on the right. */
public final class ReviewScreen extends BorderPane {
  private static final double CASES_WIDTH = 220;
  private static final double TABS_WIDTH = 370;

  /** Growth in the window's width that goes to each side. The video gets the rest. */
  private static final double SIDE_SHARE = 0.1;

  private static final double NARROW_WINDOW = 1366;

  public ReviewScreen(Desk desk, Keys keys) {
    PlayerView player = new PlayerView(desk, keys);
    HeatControls heat = new HeatControls(desk, keys, player.playhead());
    player.addLayer(heat.layer());
    InViewControls inView = new InViewControls(desk, keys, player.playhead());
    player.addCaption(inView.caption());
    player.addLayer(inView.rings());
    player.addControl(inView.toggle());
    player.addControl(heat.toggle());
    BorderPane middle = new BorderPane(player);
    middle.setTop(new VBox(CautionStrip.of(desk), heat.bar()));
    TimelineView timeline = new TimelineView(desk, keys, player.playhead(), player.thumbnails());
    WhyMap map = new WhyMap(desk, keys, timeline.scale());
    timeline.attach(map, map.caption(), map.switches(), map::hint);
    middle.setBottom(timeline);
    middle.setMinSize(0, 0);

    SidePanel tabs =
        new SidePanel(desk, keys, player.playhead(), new WhyTab(desk, player.playhead()));

    CaseListView cases = new CaseListView(desk, keys);
    QueueBar queue = new QueueBar(desk, keys);
    cases.surround(queue, queue.reference());
    setLeft(widening(cases, CASES_WIDTH));
    setCenter(middle);
    setRight(widening(tabs, TABS_WIDTH));
    Parts.shownWhen(desk.fullScreen().not(), getLeft());
    Parts.shownWhen(desk.fullScreen().not(), getRight());
    // Once this screen has gone, nothing could stop the video or leave the full screen.
    Parts.onShow(this)
        .addListener(
            (changed, was, now) -> {
              player.playhead().pause();
              desk.fullScreen().set(false);
            });
    keys.offerFirst(
        event -> {
          // A hidden pane cannot take the focus, so digits meant as scores would mark phases.
          if (assesses(event, keys)) {
            desk.fullScreen().set(false);
          }
          return false;
        });
    setMinSize(0, 0);
  }

  private static boolean assesses(KeyEvent event, Keys keys) {
    return keys.shortcuts().stream()
        .filter(shortcut -> shortcut.topic() == MenuTopic.ASSESSMENT)
        .anyMatch(each -> each instanceof Shortcut.Command command && command.matches(event));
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
