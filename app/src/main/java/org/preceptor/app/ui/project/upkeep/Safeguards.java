package org.preceptor.app.ui.project.upkeep;

import java.util.function.Consumer;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.Node;
import javafx.util.Duration;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.SheetLayer;
import org.preceptor.app.workflow.project.Backups;
import org.preceptor.app.workflow.project.UnsafeLocations;
import org.preceptor.app.workflow.project.upkeep.CheckProject;
import org.preceptor.store.api.Backup;

/** What keeps an open project's work safe, as every screen offers it. */
public final class Safeguards {
  private static final Duration BACKUP_CHECK = Duration.minutes(2);

  private final Desk desk;
  private final Background slow;
  private final BackupsViewModel backups;
  private final BinViewModel bin;
  private final HistorySheet history;
  private final Node banner;
  private boolean backupsFail;

  /** {@code restore} closes the project, takes it back to a backup, and opens it again. */
  public Safeguards(Desk desk, SheetLayer sheets, Consumer<Backup> restore) {
    this.desk = desk;
    slow = desk.services().slow();
    backups = new BackupsViewModel(desk.services(), (folder, backup) -> restore.accept(backup));
    bin = new BinViewModel(desk);
    history = new HistorySheet(desk, sheets);
    banner = new UnsavedBanner(desk, sheets);
    sheets.add(BackupsSheet.of(backups));
    BinSheets.of(bin).forEach(sheets::add);

    slow.call(
        () -> UnsafeLocations.warning(desk.project().folder()).stream().toList(),
        desk.services().notices()::problems);
    Timeline watch = new Timeline(new KeyFrame(BACKUP_CHECK, event -> backUp()));
    watch.setCycleCount(Animation.INDEFINITE);
    watch.play();
    desk.onClose(watch::stop);
  }

  /** It takes no room while all is saved. */
  public Node banner() {
    return banner;
  }

  public void offerOn(Keys keys) {
    keys.add(MenuTopic.PROJECT, "Backups…", () -> desk.afterSaving(this::showBackups));
    keys.add(MenuTopic.PROJECT, "Check the project", this::check);
    keys.add(MenuTopic.THIS_CASE, "History of this case…", history::show, "Shortcut+Shift+H");
    keys.add(MenuTopic.THIS_CASE, "Delete this case", bin::deleteOpenCase);
    keys.add(MenuTopic.VIDEOS, "Deleted cases…", bin::list);
  }

  private void showBackups() {
    backups.show(desk.project().folder());
  }

  /** A failure is told once, and not again until a backup has worked. */
  private void backUp() {
    Backups shelf = desk.project().backups();
    slow.call(
        shelf::refresh,
        failure -> {
          if (!backupsFail) {
            desk.services().notices().problems(failure.stream().toList());
          }
          backupsFail = failure.isPresent();
        });
  }

  private void check() {
    desk.flush();
    desk.withVideos(
        steps -> CheckProject.run(desk.project(), steps::progress),
        result -> {
          desk.services().notices().goodNews(result.sentence());
          desk.services().notices().problems(result.problems());
        });
  }
}
