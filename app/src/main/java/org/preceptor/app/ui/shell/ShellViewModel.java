package org.preceptor.app.ui.shell;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.home.Settings;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.JobSlot;
import org.preceptor.app.ui.desk.Services;
import org.preceptor.app.ui.desk.VideoIntake;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.ui.project.start.Opening;
import org.preceptor.app.ui.project.start.RecentProjects;
import org.preceptor.app.workflow.project.Backups;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.Backup;
import org.preceptor.store.domain.Author;

/** Which project is open, if any. */
final class ShellViewModel {
  private final OptionalProperty<Desk> desk = new OptionalProperty<>();
  private final BooleanProperty closing = new SimpleBooleanProperty();
  private final Services services;
  private final Background inOrder;
  private final JobSlot sample;
  private Runnable afterClosing = () -> {};

  ShellViewModel(Services services) {
    this.services = services;
    inOrder = services.inOrder();
    sample = new JobSlot(services);
  }

  ObservableValue<Optional<Desk>> desk() {
    return desk;
  }

  /** Whether the window is waiting for saves to land and jobs to stop. */
  ObservableValue<Boolean> closing() {
    return closing;
  }

  JobSlot sample() {
    return sample;
  }

  void open(Opening opening) {
    Settings settings = services.home().settings();
    inOrder.call(settings::rater, rater -> show(opening, rater), opening.project()::close);

    inOrder.run(() -> new RecentProjects(settings).remember(opening.project().folder()));
  }

  /** Goes back to the start screen, and starts there next time. */
  void closeProject() {
    close(() -> inOrder.run(new RecentProjects(services.home().settings())::closed));
  }

  /** Runs {@code next} once nothing is unsaved or running. Asked twice, it runs only the later. */
  void close(Runnable next) {
    desk.get()
        .filter(open -> !closing.get())
        .ifPresentOrElse(open -> open.askToClose(() -> closeNow(next)), () -> closeNow(next));
  }

  /** Takes the open project back to a backup. If that is refused, it opens again as it was. */
  void restore(Backup backup) {
    Path folder = desk.get().orElseThrow().project().folder();
    close(
        () -> {
          inOrder.run(() -> new Backups(folder).restore(backup));
          inOrder.call(
              () -> new Opening(Project.open(folder), Optional.empty(), List.of()), this::open);
        });
  }

  private void closeNow(Runnable next) {
    afterClosing = next;
    if (!closing.get()) {
      closing.set(true);
      sample.stopThen(
          () -> desk.get().ifPresentOrElse(open -> open.close(this::closed), this::closed));
    }
  }

  private void closed() {
    desk.clear();
    services.notices().withdrawOffers();
    closing.set(false);
    afterClosing.run();
  }

  private void show(Opening opening, Author.Person rater) {
    Desk opened = new Desk(opening.project(), rater, services);
    // The project is read while its window is being made.
    opened.openCase().recover();
    opened.showCase(opening.firstCase());
    desk.put(opened);
    opened.quickStart().set(opening.quickStart());
    new VideoIntake(opened).add(opening.videos());
  }
}
