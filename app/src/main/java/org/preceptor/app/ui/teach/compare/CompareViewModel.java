package org.preceptor.app.ui.teach.compare;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.workflow.teach.Staging;
import org.preceptor.store.domain.Alignment;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;

/** Which two cases are compared. */
final class CompareViewModel {
  private final ObservableList<Case> cases = FXCollections.observableArrayList();
  private final ObjectProperty<@Nullable Case> left = new SimpleObjectProperty<>();
  private final ObjectProperty<@Nullable Case> right = new SimpleObjectProperty<>();
  private final Desk desk;
  private final ComparisonShow show;
  private int openings;
  private boolean onShow;

  CompareViewModel(Desk desk) {
    this.desk = desk;
    show = new ComparisonShow(desk.services().slow()::post, Alignment.Pacing.LOCKED);
    left.addListener((changed, was, now) -> open());
    right.addListener((changed, was, now) -> open());
    desk.onClose(this::hide);
  }

  /** Those that have phases. */
  ObservableList<Case> cases() {
    return cases;
  }

  ObjectProperty<@Nullable Case> left() {
    return left;
  }

  ObjectProperty<@Nullable Case> right() {
    return right;
  }

  ComparisonShow show() {
    return show;
  }

  /** Keeps the last choice, and else starts from the open case and another of its procedure. */
  void reload() {
    int opening = ++openings;
    desk.services()
        .inOrder()
        .call(
            () ->
                Staging.withPhases(desk.project()).stream()
                    .filter(CaseWork::isLabelled)
                    .map(CaseWork::subject)
                    .toList(),
            labelled -> {
              if (opening != openings) {
                return;
              }
              Optional<Case> first =
                  same(left.get(), labelled)
                      .or(() -> same(desk.openCase().subject().getValue().orElse(null), labelled))
                      .or(() -> labelled.stream().findFirst());
              Optional<Case> second =
                  same(right.get(), labelled)
                      .or(
                          () ->
                              first.flatMap(
                                  one ->
                                      labelled.stream()
                                          .filter(
                                              other ->
                                                  !other.equals(one)
                                                      && other
                                                          .procedure()
                                                          .id()
                                                          .equals(one.procedure().id()))
                                          .findFirst()));
              cases.setAll(labelled);
              left.set(first.orElse(null));
              right.set(second.orElse(null));
              onShow = true;
              open();
            });
  }

  void hide() {
    onShow = false;
    open();
  }

  /** The same comparison, at the same place, with decoders of its own. */
  Optional<ComparisonShow> forAudience() {
    show.projector().pause();
    return show.pair()
        .getValue()
        .map(
            pair -> {
              ComparisonShow copy =
                  new ComparisonShow(desk.services().slow()::post, show.pacing().get());
              copy.show(pair);
              copy.projector().seek(show.projector().position().getValue());
              return copy;
            });
  }

  private void open() {
    int opening = ++openings;
    show.close();
    Case one = left.get();
    Case other = right.get();
    if (onShow && one != null && other != null) {
      desk.services()
          .slow()
          .call(
              () -> ComparisonShow.Pair.open(desk.project(), one, other),
              pair -> {
                if (opening == openings) {
                  show.show(pair);
                }
              });
    }
  }

  private static Optional<Case> same(@Nullable Case wanted, List<Case> among) {
    return among.stream()
        .filter(each -> wanted != null && each.id().equals(wanted.id()))
        .findFirst();
  }
}
