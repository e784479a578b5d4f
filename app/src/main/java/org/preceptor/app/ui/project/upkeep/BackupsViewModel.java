package org.preceptor.app.ui.project.upkeep;

import java.nio.file.Path;
import java.util.function.BiConsumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.preceptor.app.ui.desk.Services;
import org.preceptor.app.workflow.project.Backups;
import org.preceptor.store.api.Backup;

/** A project's backups, to choose one from. */
public final class BackupsViewModel {
  final BooleanProperty open = new SimpleBooleanProperty();
  final BooleanProperty damaged = new SimpleBooleanProperty();
  final ObservableList<Backup> backups = FXCollections.observableArrayList();
  private final Services services;
  private final BiConsumer<Path, Backup> restorer;
  private Path project = Path.of("");

  /** {@code restorer} is given a project's folder and the backup that was chosen for it. */
  public BackupsViewModel(Services services, BiConsumer<Path, Backup> restorer) {
    this.services = services;
    this.restorer = restorer;
  }

  /** Offers the backups of a project that would not open. */
  public void rescue(Path folder) {
    damaged.set(true);
    show(folder);
  }

  void show(Path folder) {
    project = folder;
    services
        .inOrder()
        .call(
            new Backups(folder)::all,
            found -> {
              backups.setAll(found);
              open.set(true);
            });
  }

  void make() {
    Backups shelf = new Backups(project);
    services.inOrder().call(shelf::make, made -> backups.add(0, made));
  }

  void restore(Backup backup) {
    open.set(false);
    restorer.accept(project, backup);
  }
}
