package org.preceptor.app.ui.teach.lessons;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.draw.slide.Overlay;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.DrawingViewModel;
import org.preceptor.app.ui.kit.Notices;
import org.preceptor.app.ui.teach.stage.ClipPlayer;
import org.preceptor.app.ui.teach.stage.ProjectorSource;
import org.preceptor.app.ui.teach.stage.SlideLayout;
import org.preceptor.app.workflow.teach.StagedItem;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.LessonItem;
import org.preceptor.store.domain.teaching.Question;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/** The selected clip in its whole case, so that its ends, questions and drawings can be placed. */
final class ClipViewModel {
  final ObservableValue<SlideLayout> scenery;
  final BooleanProperty writing = new SimpleBooleanProperty();
  final StringProperty question = new SimpleStringProperty("");
  final StringProperty answer = new SimpleStringProperty("");
  private final LessonsViewModel lessons;
  private final Notices notices;
  private final ClipPlayer player;
  private final DrawingViewModel drawing;
  private boolean onShow;

  ClipViewModel(Desk desk, LessonsViewModel lessons) {
    this.lessons = lessons;
    notices = desk.services().notices();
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
    scenery = Bindings.createObjectBinding(this::sceneryNow, player.item(), drawing.unfinished());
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
    lessons
        .item()
        .subscribe(
            (was, now) -> {
              if (now.filter(each -> !(each instanceof Clip)).isPresent()) {
                open(now);
              }
            });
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
    Question asked = new Question(player.projector().position().getValue(), kind);
    lessons.editClip(clip -> clip.asking(asked));
  }

  /** Starts from the teacher's question at this moment, if there is one. */
  void writeOwnQuestion() {
    player.pause();
    Time now = player.projector().position().getValue();
    Optional<Question.Own> old =
        lessons.clip().getValue().stream()
            .flatMap(clip -> clip.questions().stream())
            .filter(each -> each.moment().equals(now))
            .findFirst()
            .flatMap(Question::own);
    question.set(old.map(Question.Own::question).orElse(""));
    answer.set(old.map(Question.Own::answer).orElse(""));
    writing.set(true);
  }

  /** Words that are refused stay in the form. */
  void addOwnQuestion() {
    try {
      Question own =
          Question.of(player.projector().position().getValue(), question.get(), answer.get());
      lessons.editClip(clip -> clip.asking(own));
      writing.set(false);
    } catch (BadInputException refused) {
      notices.failed(refused);
    }
  }

  void forget(Question question) {
    lessons.editClip(
        clip ->
            clip.withQuestions(
                clip.questions().stream().filter(each -> !each.equals(question)).toList()));
  }

  private void open(Optional<LessonItem> selected) {
    player.close();
    selected
        .filter(any -> onShow)
        .ifPresent(
            item ->
                player.open(
                    item,
                    () ->
                        player
                            .projector()
                            .seek(item instanceof Clip clip ? clip.range().start() : Time.ZERO)));
  }

  private SlideLayout sceneryNow() {
    // The item is always read, since a property that has not been read reports no further change.
    return player
        .item()
        .getValue()
        .map(item -> player.canvas(drawing).map(StagedItem.class::cast).orElse(item))
        .map(item -> SlideLayout.of(item, Overlay.USUAL))
        .orElse(SlideLayout.BLACK);
  }
}
