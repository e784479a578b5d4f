package org.preceptor.app.ui.project.upkeep;

import java.util.ArrayList;
import java.util.Collections;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Sheet;
import org.preceptor.app.ui.kit.SheetLayer;
import org.preceptor.app.ui.kit.SideList;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.history.Change;
import org.preceptor.store.domain.history.Revision;

/** Who changed what in the open case, and when, with the wording that each change left. */
final class HistorySheet {
  private final BooleanProperty open = new SimpleBooleanProperty();
  private final ObservableList<Revision> revisions = FXCollections.observableArrayList();
  private final Desk desk;

  HistorySheet(Desk desk, SheetLayer sheets) {
    this.desk = desk;
    SideList<Revision> list =
        new SideList<>(
                "History",
                revisions,
                each -> each.change().summary(),
                each ->
                    String.join(
                        " · ",
                        each.author().name(),
                        each.kind().noun(),
                        LocalTimeText.of(each.time())))
            .onSheet("");
    TextArea detail = Parts.withId("change", Parts.textArea("The chosen change", ""));
    detail.setEditable(false);
    detail.setPrefRowCount(5);
    detail
        .textProperty()
        .bind(list.getSelectionModel().selectedItemProperty().map(HistorySheet::inFull).orElse(""));
    Runnable close = () -> open.set(false);
    VBox card =
        Parts.column(
            "question",
            Parts.label(
                desk.openCase()
                    .subject()
                    .map(now -> "History of " + now.map(each -> each.label().text()).orElse("")),
                "title"),
            Parts.paragraph(
                "Every saved change, the latest first. Earlier wording can be copied from here.",
                "muted"),
            list,
            detail,
            Parts.row("answers", Parts.withId("close-history", Parts.button("Close", close))));
    sheets.add(new Sheet(open, card, list, close));
  }

  void show() {
    desk.flush();
    desk.openCase().subject().getValue().map(Case::id).ifPresent(this::read);
  }

  private void read(CaseId id) {
    desk.services()
        .inOrder()
        .call(
            () -> new ArrayList<>(desk.project().store().work().history(id)),
            found -> {
              Collections.reverse(found);
              revisions.setAll(found);
              open.set(true);
            });
  }

  private static String inFull(Revision revision) {
    Change change = revision.change();
    return change.summary() + change.wording().map(text -> "\n\n" + text).orElse("");
  }
}
