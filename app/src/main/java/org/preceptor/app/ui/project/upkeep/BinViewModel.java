package org.preceptor.app.ui.project.upkeep;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.ui.kit.Offer;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.workflow.project.upkeep.PurgeCase;
import org.preceptor.app.workflow.project.upkeep.RemainingCopy;
import org.preceptor.store.api.Bin;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;

/** Deleting the open case, and bringing back or purging those that were deleted. */
final class BinViewModel {
  /** A purge that waits for the user's word. */
  record Question(Case subject, String warning) {}

  final BooleanProperty listing = new SimpleBooleanProperty();
  final ObservableList<Bin.Entry> entries = FXCollections.observableArrayList();
  final OptionalProperty<Question> question = new OptionalProperty<>();

  /** The purged case whose holders are on show. */
  final OptionalProperty<CaseId> traced = new OptionalProperty<>();

  final ObservableList<RemainingCopy> holders = FXCollections.observableArrayList();
  private final Desk desk;
  private final Bin bin;
  private final PurgeCase purge;
  private final Background inOrder;

  BinViewModel(Desk desk) {
    this.desk = desk;
    this.bin = desk.project().store().bin();
    this.purge = new PurgeCase(desk.project(), desk.services().home(), desk.services().weights());
    this.inOrder = desk.services().inOrder();
  }

  void deleteOpenCase() {
    desk.openCase().subject().getValue().ifPresent(this::delete);
  }

  void list() {
    inOrder.call(
        bin::all,
        found -> {
          entries.setAll(found);
          listing.set(true);
        });
  }

  void undelete(Bin.Entry entry) {
    undelete(entry.id());
  }

  private void undelete(CaseId id) {
    Author editor = desk.rater().get();
    listing.set(false);
    inOrder.run(() -> bin.undelete(id, editor), () -> desk.showCase(Optional.of(id)));
  }

  void askToPurge(Bin.Entry entry) {
    Case subject = entry.contents().orElseThrow();
    listing.set(false);
    inOrder.call(() -> new Question(subject, purge.warning(subject)), it -> question.put(it));
  }

  void keep() {
    question.clear();
    list();
  }

  void purge() {
    Case subject = question.get().orElseThrow().subject();
    Author editor = desk.rater().get();
    question.clear();
    traceAfter(subject.id(), () -> purge.purge(subject, editor));
  }

  void trace(Bin.Entry purged) {
    listing.set(false);
    traceAfter(purged.id(), () -> {});
  }

  void remove(List<RemainingCopy> chosen) {
    List<RemainingCopy> doomed = List.copyOf(chosen);
    holders.removeAll(doomed);
    traceAfter(traced.get().orElseThrow(), () -> purge.remove(doomed));
  }

  private void delete(Case subject) {
    Author editor = desk.rater().get();
    // Leaving the case saves what is open in it, ahead of its deletion.
    desk.openCase()
        .startAfreshAfter(
            () -> bin.delete(subject.id(), editor),
            () ->
                desk.services()
                    .notices()
                    .goodNews(
                        "Deleted " + subject.label() + ".",
                        new Offer("Bring it back", () -> undelete(subject.id()))));
  }

  private void traceAfter(CaseId id, Runnable removal) {
    inOrder.call(
        () -> {
          removal.run();
          return purge.holders(id);
        },
        found -> {
          holders.setAll(found);
          traced.put(id);
          desk.models().reload();
        },
        () -> traced.clear());
  }
}
