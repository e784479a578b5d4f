package org.preceptor.app.ui.exchange;

import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.workflow.exchange.UndoImport;
import org.preceptor.store.api.ImportLog;
import org.preceptor.store.domain.Author;

/** The imports that can be taken back. */
final class UndoViewModel {
  final BooleanProperty open = new SimpleBooleanProperty();
  final ObservableList<ImportLog.Entry> imports = FXCollections.observableArrayList();

  private final Desk desk;
  private final Background inOrder;
  private final UndoImport undoing;

  UndoViewModel(Desk desk) {
    this.desk = desk;
    inOrder = desk.services().inOrder();
    this.undoing = new UndoImport(desk.project());
  }

  void begin() {
    desk.flush();
    inOrder.call(
        undoing::candidates,
        found -> {
          imports.setAll(found);
          open.set(true);
        });
  }

  void undo(ImportLog.Entry entry) {
    Author editor = desk.rater().get();
    open.set(false);
    inOrder.call(
        () -> undoing.run(Optional.of(entry.number()), editor),
        result -> {
          desk.openCase().startAfresh();
          desk.services().notices().goodNews(result.sentence());
          desk.services().notices().problems(result.notes());
        });
  }
}
