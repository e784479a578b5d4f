package org.preceptor.app.ui.teach.stage;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.DrawingViewModel;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.ui.kit.Sketchpad;
import org.preceptor.app.workflow.teach.MarkUp;
import org.preceptor.app.workflow.teach.StagedClip;
import org.preceptor.app.workflow.teach.StagedItem;
import org.preceptor.app.workflow.teach.StagedPair;
import org.preceptor.app.workflow.teach.StagedSlide;
import org.preceptor.app.workflow.teach.Staging;
import org.preceptor.app.workflow.teach.redact.Pseudonyms;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.teaching.LessonItem;
import org.preceptor.store.domain.teaching.Sketchbook;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * Opens a lesson's items for a projector, under their pseudonyms, and saves what is drawn on a
 * clip.
 */
public final class ClipPlayer implements Sketchpad {
  private final OptionalProperty<StagedClip> staged = new OptionalProperty<>();
  private final OptionalProperty<StagedItem> item = new OptionalProperty<>();
  private final StringProperty trouble = new SimpleStringProperty("");
  private final Desk desk;
  private final Projector projector;
  private final Function<StagedClip, Optional<ProjectorSource>> sources;
  private final BiFunction<Staging, LessonItem, StagedItem> stager;
  private int openings;

  /**
   * For the user's own eyes. {@code sources} says how a clip is played, or that none of it can be.
   */
  public static ClipPlayer preview(
      Desk desk, Function<StagedClip, Optional<ProjectorSource>> sources) {
    return new ClipPlayer(desk, sources, Staging::preview);
  }

  /** As {@link #preview}, but it shows nothing of a video until that has been screened. */
  public static ClipPlayer forAudience(
      Desk desk, Function<StagedClip, Optional<ProjectorSource>> sources) {
    return new ClipPlayer(
        desk, sources, (staging, clip) -> staging.stageItem(clip, (activity, fraction) -> {}));
  }

  private ClipPlayer(
      Desk desk,
      Function<StagedClip, Optional<ProjectorSource>> sources,
      BiFunction<Staging, LessonItem, StagedItem> stager) {
    this.desk = desk;
    this.sources = sources;
    this.stager = stager;
    projector =
        new Projector(
            desk.services().slow()::post, cause -> trouble.set(String.valueOf(cause.getMessage())));
  }

  public Projector projector() {
    return projector;
  }

  public ObservableValue<Optional<StagedClip>> staged() {
    return staged;
  }

  /** What is open, be it a clip, a pair or a slide. */
  public ObservableValue<Optional<StagedItem>> item() {
    return item;
  }

  /** The clip that is in the projector at this moment. */
  public Optional<StagedClip> current() {
    return staged.get();
  }

  /** Why the clip cannot be shown, or nothing. It names files, so it is not for an audience. */
  public ObservableValue<String> trouble() {
    return trouble;
  }

  /** Runs {@code next} once the clip is in the projector, unless another has been asked for. */
  public void open(LessonItem clip, Runnable next) {
    close();
    int opening = openings;
    // First through the queue of saves, so that a mask or a drawing just made is there.
    desk.services()
        .inOrder()
        .call(
            () -> new Staging(desk.project(), Pseudonyms.of(desk.project())),
            staging ->
                desk.services()
                    .slow()
                    .call(
                        () -> outcome(staging, clip, next),
                        outcome -> {
                          if (opening == openings) {
                            outcome.run();
                          }
                        }));
  }

  /** Shows a change to the open clip, or to how it is played, without leaving the frame. */
  public void update(UnaryOperator<StagedClip> change) {
    staged.get().map(change).ifPresent(this::show);
  }

  /** Changes the open case's drawings, on the screen and in the project. */
  @Override
  public void draw(UnaryOperator<Sketchbook> change) {
    staged
        .get()
        .ifPresent(
            open -> {
              MarkUp markUp = new MarkUp(desk.project(), open.clip().subject(), desk.rater().get());
              show(open.withSketchbook(change.apply(open.sketchbook())));
              desk.services().inOrder().run(() -> markUp.draw(change));
            });
  }

  /** The open clip with any unfinished stroke on it. */
  public Optional<StagedClip> canvas(DrawingViewModel drawing) {
    return current()
        .map(
            open ->
                drawing
                    .unfinished()
                    .getValue()
                    .map(stroke -> open.withSketchbook(open.sketchbook().with(stroke)))
                    .orElse(open));
  }

  @Override
  public void pause() {
    projector.pause();
  }

  @Override
  public void playOrPause() {
    projector.playOrPause();
  }

  /** The time for which the frame at the playhead shows. */
  @Override
  public Optional<TimeRange> frame() {
    return staged.get().map(open -> open.frameAround(projector.position().getValue()));
  }

  public void close() {
    openings++;
    projector.unload();
    staged.clear();
    item.clear();
    trouble.set("");
  }

  /** What to do in the window once the clip has been opened, or could not be. */
  private Runnable outcome(Staging staging, LessonItem clip, Runnable next) {
    try {
      StagedItem opened = stager.apply(staging, clip);
      return () -> {
        showItem(opened);
        next.run();
      };
    } catch (BadInputException unreadable) {
      return () -> trouble.set(String.valueOf(unreadable.getMessage()));
    }
  }

  private void showItem(StagedItem opened) {
    if (opened instanceof StagedClip clip) {
      show(clip);
    } else if (opened instanceof StagedSlide slide) {
      slide.picture().ifPresent(projector::showStill);
      item.put(slide);
    } else if (opened.length().equals(Time.ZERO)) {
      trouble.set("All of one side of this pair is cut from its case.");
    } else {
      projector.load(ProjectorSource.of((StagedPair) opened));
      item.put(opened);
    }
  }

  private void show(StagedClip clip) {
    Optional<ProjectorSource> source = sources.apply(clip);
    source.ifPresentOrElse(
        projector::load, () -> trouble.set("All of this clip is cut from its case."));
    staged.set(source.map(any -> clip));
    item.set(source.map(any -> clip));
  }
}
