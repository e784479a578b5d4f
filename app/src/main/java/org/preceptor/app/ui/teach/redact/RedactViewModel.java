package org.preceptor.app.ui.teach.redact;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import org.preceptor.app.draw.slide.RedactionSlide;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Gesture;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.ui.teach.share.ScreeningViewModel;
import org.preceptor.app.ui.teach.stage.ClipPlayer;
import org.preceptor.app.ui.teach.stage.ProjectorSource;
import org.preceptor.app.ui.teach.stage.SlideLayout;
import org.preceptor.app.workflow.cases.CaseSummary;
import org.preceptor.app.workflow.teach.MarkUp;
import org.preceptor.app.workflow.teach.StagedClip;
import org.preceptor.store.api.TeachingStore;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.Spot;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.Mask;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.teaching.Screening;
import org.preceptor.store.domain.timeline.TimeRange;

/** Masks, cuts and blanks one case, which it shows whole so that what is hidden can be checked. */
final class RedactViewModel implements Gesture {
  /** Smaller than this share of the picture either way, a mask was a click that slipped. */
  private static final double LEAST_MASK = 0.005;

  /** Those that have video. */
  final ObservableList<Case> cases = FXCollections.observableArrayList();

  final ObservableValue<SlideLayout> scenery;
  private final ObjectProperty<@Nullable Case> subject = new SimpleObjectProperty<>();
  private final ObjectProperty<Redaction> redaction = new SimpleObjectProperty<>(Redaction.NONE);
  private final OptionalProperty<Mask> dragged = new OptionalProperty<>();
  private final OptionalProperty<TimeRange> marked = new OptionalProperty<>();
  private final OptionalProperty<Screening> screening = new OptionalProperty<>();
  private final Desk desk;
  private final ClipPlayer player;
  private Spot corner = new Spot(0, 0);

  RedactViewModel(Desk desk) {
    this.desk = desk;
    player =
        ClipPlayer.preview(
            desk,
            open ->
                Optional.of(ProjectorSource.whole(open.video().under(Redaction.NONE), List.of())));
    scenery =
        Bindings.createObjectBinding(
            () -> player.current().map(this::sceneryOf).orElse(SlideLayout.BLACK),
            player.staged(),
            redaction,
            dragged,
            marked,
            screening);
    subject.subscribe(
        (was, now) -> {
          marked.clear();
          open();
        });
    desk.onClose(player::close);
  }

  ObjectProperty<@Nullable Case> subject() {
    return subject;
  }

  ClipPlayer player() {
    return player;
  }

  ObservableValue<Redaction> redaction() {
    return redaction;
  }

  ObservableValue<Optional<TimeRange>> marked() {
    return marked;
  }

  /** What was found in the case's video. It is empty until that has been screened. */
  ObservableValue<Optional<Screening>> screening() {
    return screening;
  }

  /** Keeps the last choice, and else starts from the open case. */
  void reload() {
    Optional<CaseId> wanted =
        Optional.ofNullable(subject.get()).or(desk.openCase().subject()::getValue).map(Case::id);
    List<Case> filmed =
        desk.cases().all().stream().map(CaseSummary::subject).filter(Case::hasVideo).toList();
    if (!filmed.equals(cases)) {
      cases.setAll(filmed);
    }
    subject.set(
        filmed.stream()
            .filter(each -> wanted.equals(Optional.of(each.id())))
            .findFirst()
            .or(() -> filmed.stream().findFirst())
            .orElse(null));
    open();
  }

  /** Marks from the frame on show, to the end of the case until an end is marked. */
  void markStart() {
    player
        .current()
        .map(
            open ->
                rangeIn(open).from(player.frame().orElseThrow().start(), open.video().duration()))
        .ifPresent(marked::put);
  }

  /**
   * Marks up to and including the frame on show, from the start of the case until a start is
   * marked.
   */
  void markEnd() {
    player
        .current()
        .map(open -> rangeIn(open).until(player.frame().orElseThrow().end()))
        .ifPresent(marked::put);
  }

  /** The marked range, or else the whole case. */
  Optional<Clip> clip() {
    return player.current().map(open -> open.clip().withRange(rangeIn(open)));
  }

  private TimeRange rangeIn(StagedClip open) {
    return marked.get().orElse(open.clip().range());
  }

  /** Cuts or blanks the marked range, whichever {@code how} makes of it. */
  void hideMarked(Function<TimeRange, Redaction> how) {
    marked.get().ifPresent(range -> hide(how.apply(range)));
    marked.clear();
  }

  void hide(Redaction more) {
    change(old -> old.plus(more));
  }

  void restore(Redaction less) {
    change(old -> old.minus(less));
  }

  /** Goes to a stretch and marks it, so that its ends can be moved before it is cut. */
  void look(TimeRange range) {
    marked.put(range);
    player.projector().seek(range.start());
  }

  /** Goes to where some text is sure to show. */
  void look(Mask text) {
    text.during().ifPresent(range -> player.projector().seek(range.middle()));
  }

  /** Shows on purpose something that was found. */
  void keep(Redaction part) {
    show(markUp -> Optional.of(markUp.review(old -> old.keeping(part))), screening);
  }

  void hideAgain(Redaction part) {
    show(markUp -> Optional.of(markUp.review(old -> old.hidingAgain(part))), screening);
  }

  void screen() {
    Optional.ofNullable(subject.get())
        .ifPresent(
            asked ->
                desk.withVideos(
                    steps -> ScreeningViewModel.screen(desk, List.of(asked.id()), steps::progress),
                    unreadable -> {
                      desk.services().notices().problems(unreadable);
                      read();
                    }));
  }

  /** Takes up what is stored, which an export may have added to. */
  void read() {
    Optional.ofNullable(subject.get())
        .ifPresent(
            chosen -> {
              TeachingStore store = desk.project().store().teaching();
              show(any -> store.redaction(chosen.id()), redaction);
              show(any -> store.screening(chosen), screening);
            });
  }

  @Override
  public void press(Spot spot) {
    player.projector().pause();
    corner = spot;
  }

  @Override
  public void drag(Spot spot) {
    dragged.set(
        Mask.between(corner, spot)
            .filter(
                any ->
                    Math.min(Math.abs(spot.x() - corner.x()), Math.abs(spot.y() - corner.y()))
                        >= LEAST_MASK));
  }

  @Override
  public void release() {
    dragged.get().map(Redaction::masking).ifPresent(this::hide);
    dragged.clear();
  }

  private void change(UnaryOperator<Redaction> edit) {
    show(markUp -> markUp.redact(edit), redaction);
  }

  /** It shows only what has been stored, since a mask that seemed to be there would be trusted. */
  private <T> void show(Function<MarkUp, T> work, ObjectProperty<T> shown) {
    player
        .current()
        .map(open -> open.clip().subject())
        .ifPresent(
            id -> {
              MarkUp markUp = new MarkUp(desk.project(), id, desk.rater().get());
              desk.services()
                  .inOrder()
                  .call(
                      () -> work.apply(markUp),
                      stored -> {
                        if (player
                            .current()
                            .filter(open -> open.clip().subject().equals(id))
                            .isPresent()) {
                          shown.set(stored);
                        }
                      });
            });
  }

  private void open() {
    player.close();
    redaction.set(Redaction.NONE);
    screening.clear();
    Optional.ofNullable(subject.get())
        .ifPresent(chosen -> player.open(Clip.whole(chosen), this::read));
  }

  private SlideLayout sceneryOf(StagedClip open) {
    RedactionSlide slide =
        new RedactionSlide(
            open.exhibit(),
            redaction
                .get()
                .plus(screening.get().map(Screening::hidden).orElse(Redaction.NONE))
                .plus(dragged.get().map(Redaction::masking).orElse(Redaction.NONE)),
            screening.get().map(each -> each.shown().blanks()).orElse(List.of()),
            marked.get());
    return (clock, bounds) -> slide.layOut(clock, open.frameAt(clock).aspect(), bounds);
  }
}
