package org.preceptor.app.ui.teach.compare;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.workflow.teach.Staging;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.timeline.Alignment;

/** Which two cases are compared. */
final class CompareViewModel {
  private final ObservableList<Case> cases = FXCollections.observableArrayList();
  private final ObservableList<Case> partners = FXCollections.observableArrayList();
  private final ObjectProperty<@Nullable Case> left = new SimpleObjectProperty<>();
  private final ObjectProperty<@Nullable Case> right = new SimpleObjectProperty<>();
  private final Desk desk;
  private final ComparisonShow show;
  private int openings;
  private boolean onShow;

  CompareViewModel(Desk desk) {
    this.desk = desk;
    show = new ComparisonShow(desk.services().slow()::post, Alignment.Pacing.LOCKED);
    left.addListener((changed, was, now) -> offerPartners(right.get()));
    right.addListener((changed, was, now) -> open());
    desk.onClose(this::hide);
  }

  /** Those that have phases. */
  ObservableList<Case> cases() {
    return cases;
  }

  /** Those that the left case can be compared with. */
  ObservableList<Case> partners() {
    return partners;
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
                      .or(
                          () ->
                              Stream.concat(
                                      same(
                                          desk.openCase().subject().getValue().orElse(null),
                                          labelled)
                                          .stream(),
                                      labelled.stream())
                                  .filter(
                                      each ->
                                          labelled.stream()
                                              .anyMatch(other -> comparable(each, other)))
                                  .findFirst());
              Case second = right.get();
              cases.setAll(labelled);
              left.set(first.orElse(null));
              onShow = true;
              offerPartners(second);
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

  /**
   * Keeps the wanted case on the right if it can be compared with the left, and else takes the
   * first that can.
   */
  private void offerPartners(@Nullable Case wanted) {
    Case one = left.get();
    right.set(null);
    partners.setAll(cases.stream().filter(other -> one != null && comparable(one, other)).toList());
    right.set(same(wanted, partners).or(() -> partners.stream().findFirst()).orElse(null));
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

  private static boolean comparable(Case one, Case other) {
    return !one.id().equals(other.id()) && one.procedure().id().equals(other.procedure().id());
  }
}
