package org.preceptor.app.ui.teach.lessons;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.draw.slide.ClipSlide;
import org.preceptor.app.draw.slide.Overlay;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.DrawingViewModel;
import org.preceptor.app.ui.teach.stage.ClipPlayer;
import org.preceptor.app.ui.teach.stage.ProjectorSource;
import org.preceptor.app.ui.teach.stage.SlideLayout;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.Question;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/** The selected clip in its whole case, so that its ends, questions and drawings can be placed. */
final class ClipViewModel {
  final ObservableValue<SlideLayout> scenery;
  private final LessonsViewModel lessons;
  private final ClipPlayer player;
  private final DrawingViewModel drawing;
  private boolean onShow;

  ClipViewModel(Desk desk, LessonsViewModel lessons) {
    this.lessons = lessons;
    player =
        ClipPlayer.preview(
            desk,
            open ->
                Optional.of(
                    ProjectorSource.whole(
                        open.video(),
                        Stream.concat(
                                open.drawnMoments().stream(), Stream.of(open.clip().range().last()))
                            .toList())));
    drawing = new DrawingViewModel(player);
    scenery = Bindings.createObjectBinding(this::sceneryNow, player.staged(), drawing.unfinished());
    lessons.onSelection(this::open);
    lessons
        .clip()
        .subscribe(
            (was, now) ->
                now.ifPresent(
                    clip ->
                        player.update(
                            open ->
                                open.clip().subject().equals(clip.subject())
                                    ? open.withClip(clip)
                                    : open)));
    desk.onClose(() -> setOnShow(false));
  }

  ClipPlayer player() {
    return player;
  }

  DrawingViewModel drawing() {
    return drawing;
  }

  /** A video is held open only while the tab is on show. */
  void setOnShow(boolean now) {
    onShow = now;
    player.close();
  }

  /**
   * Starts the clip with the frame on show. If that is past its end, it runs to the end of the
   * case.
   */
  void startHere() {
    player
        .current()
        .ifPresent(
            open -> {
              Time start = player.frame().orElseThrow().start();
              lessons.editClip(
                  clip -> clip.withRange(clip.range().from(start, open.video().duration())));
            });
  }

  /**
   * Ends the clip with the frame on show. If that is before its start, it runs from the start of
   * the case.
   */
  void endHere() {
    player
        .frame()
        .map(TimeRange::end)
        .ifPresent(end -> lessons.editClip(clip -> clip.withRange(clip.range().until(end))));
  }

  /** Whether the frame on show is one of the clip's, as it must be for a question. */
  ObservableValue<Boolean> withinClip() {
    return lessons
        .clip()
        .flatMap(
            clip ->
                player
                    .projector()
                    .position()
                    .map(now -> clip.filter(each -> each.range().contains(now)).isPresent()));
  }

  void askHere(Question.Kind kind) {
    Question question = new Question(player.projector().position().getValue(), kind);
    lessons.editClip(clip -> clip.asking(question));
  }

  void forget(Question question) {
    lessons.editClip(
        clip ->
            clip.withQuestions(
                clip.questions().stream().filter(each -> !each.equals(question)).toList()));
  }

  private void open(Optional<Clip> selected) {
    player.close();
    selected
        .filter(any -> onShow)
        .ifPresent(clip -> player.open(clip, () -> player.projector().seek(clip.range().start())));
  }

  private SlideLayout sceneryNow() {
    return player
        .canvas(drawing)
        .<SlideLayout>map(
            clip -> {
              ClipSlide slide = clip.slide(Overlay.USUAL);
              return (clock, bounds) -> slide.layOut(clip.frameAt(clock), bounds);
            })
        .orElse(SlideLayout.BLACK);
  }
}
