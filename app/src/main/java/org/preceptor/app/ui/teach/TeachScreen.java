package org.preceptor.app.ui.teach;

import static org.preceptor.app.ui.kit.MenuTopic.PLAYBACK;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.TabPane;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Deferred;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.SheetLayer;
import org.preceptor.app.ui.kit.Theme;
import org.preceptor.app.ui.teach.compare.CohortTab;
import org.preceptor.app.ui.teach.compare.CompareTab;
import org.preceptor.app.ui.teach.lessons.LessonsTab;
import org.preceptor.app.ui.teach.present.PresenterWindows;
import org.preceptor.app.ui.teach.redact.RedactTab;
import org.preceptor.app.ui.teach.share.ShareSheet;
import org.preceptor.app.ui.teach.share.ShareViewModel;
import org.preceptor.app.ui.teach.stage.Projector;
import org.preceptor.app.ui.teach.stage.StageView;
import org.preceptor.app.ui.teach.stage.TeachTab;

/** Lessons, Compare, Cohort and De-identify. A tab is read afresh whenever it is shown. */
public final class TeachScreen extends TabPane {
  private final List<TeachTab> tabs;
  private Optional<TeachTab> onShow = Optional.empty();

  public TeachScreen(Desk desk, Keys keys, SheetLayer sheets) {
    this(desk, keys, sheets, PresenterWindows.connectedScreens());
  }

  TeachScreen(Desk desk, Keys keys, SheetLayer sheets, ObservableValue<List<Rectangle2D>> screens) {
    PresenterWindows windows = new PresenterWindows(desk, screens);
    ShareViewModel share = new ShareViewModel(desk);
    sheets.add(ShareSheet.of(share));
    tabs =
        List.of(
            new LessonsTab(desk, keys, sheets, windows, share),
            new CompareTab(desk, windows),
            new CohortTab(desk, share),
            new RedactTab(desk, share));
    getTabs().addAll(tabs);
    Deferred.untilChosen(this);
    Theme.style(StageView.class, "stage.css", this);
    setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
    setMinSize(0, 0);
    getSelectionModel().selectedIndexProperty().subscribe((was, now) -> turn());
    Parts.onShow(this).subscribe((was, now) -> turn());
    keys.add(PLAYBACK, "Play or pause", () -> command(Projector::playOrPause), "Space");
    keys.add(PLAYBACK, "One frame back", () -> command(projector -> projector.step(true)), "Left");
    keys.add(PLAYBACK, "One frame on", () -> command(projector -> projector.step(false)), "Right");
  }

  private void turn() {
    onShow.ifPresent(TeachTab::hidden);
    onShow =
        Optional.of(tabs.get(getSelectionModel().getSelectedIndex()))
            .filter(any -> Parts.onShow(this).getValue());
    onShow.ifPresent(TeachTab::shown);
  }

  private void command(Consumer<Projector> order) {
    onShow.flatMap(TeachTab::projector).ifPresent(order);
  }
}
