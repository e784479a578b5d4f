package org.preceptor.app.ui.teach.compare;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.ui.teach.share.ScreeningViewModel;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.teach.Staging;
import org.preceptor.app.workflow.teach.redact.RedactedVideos;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.timeline.Alignment;
import org.preceptor.store.domain.timeline.Time;

/** Which two cases are compared. */
final class CompareViewModel {
  /** Those that have phases. */
  final ObservableList<Case> cases = FXCollections.observableArrayList();

  /** Those that the left case can be compared with. */
  final ObservableList<Case> partners = FXCollections.observableArrayList();

  private final ObjectProperty<@Nullable Case> left = new SimpleObjectProperty<>();
  private final ObjectProperty<@Nullable Case> right = new SimpleObjectProperty<>();
  private final Desk desk;
  private final Background slow;
  private final ComparisonShow show;
  private int openings;
  private boolean onShow;

  CompareViewModel(Desk desk) {
    this.desk = desk;
    slow = desk.services().slow();
    show = new ComparisonShow(slow::post, Alignment.Pacing.LOCKED);
    left.subscribe((was, now) -> offerPartners(right.get()));
    right.subscribe((was, now) -> open());
    desk.onClose(this::hide);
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
            () -> labelled(desk.project()),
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

  /** Hands over the same comparison, at the same place, screened and with decoders of its own. */
  void forAudience(Consumer<ComparisonShow> present) {
    show.projector().pause();
    Case one = left.get();
    Case other = right.get();
    if (one == null || other == null) {
      return;
    }
    Time place = show.projector().position().getValue();
    ScreeningViewModel.before(
        desk,
        List.of(one.id(), other.id()),
        () ->
            slow.call(
                () -> ComparisonShow.Pair.forAudience(desk.project(), one, other),
                pair -> {
                  ComparisonShow copy = new ComparisonShow(slow::post, show.pacing.get());
                  copy.show(pair);
                  copy.projector().seek(place);
                  present.accept(copy);
                }));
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
      slow.call(
          () ->
              ComparisonShow.Pair.open(
                  desk.project(), one, other, new RedactedVideos(desk.project())::preview),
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

  static List<Case> labelled(Project project) {
    return Staging.withPhases(project).stream()
        .filter(CaseWork::isLabelled)
        .map(CaseWork::subject)
        .toList();
  }

  static boolean comparable(Case one, Case other) {
    return !one.id().equals(other.id()) && one.procedure().id().equals(other.procedure().id());
  }
}
