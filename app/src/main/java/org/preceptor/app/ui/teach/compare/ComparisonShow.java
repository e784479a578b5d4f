package org.preceptor.app.ui.teach.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.draw.slide.ComparisonSlide;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.ui.review.assess.Prompt;
import org.preceptor.app.ui.teach.present.Show;
import org.preceptor.app.ui.teach.stage.Projector;
import org.preceptor.app.ui.teach.stage.ProjectorSource;
import org.preceptor.app.ui.teach.stage.SlideLayout;
import org.preceptor.app.video.Recording;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.teach.CaseComparison;
import org.preceptor.app.workflow.teach.Staging;
import org.preceptor.app.workflow.teach.redact.Pseudonyms;
import org.preceptor.app.workflow.teach.redact.RedactedVideos;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.teaching.Excerpt;
import org.preceptor.store.domain.timeline.Alignment;
import org.preceptor.store.domain.timeline.Alignment.Pacing;
import org.preceptor.store.domain.timeline.Alignment.Side;
import org.preceptor.store.domain.timeline.Alignment.Step;
import org.preceptor.store.domain.timeline.Time;

/** Two cases played side by side, phase after phase, in the window or for an audience. */
final class ComparisonShow implements Show {
  private static final double USUAL_ASPECT = 16.0 / 9;

  /**
   * Back goes to the start of a phase that has played for longer than this, and else to the one
   * before.
   */
  private static final Time UNDER_WAY = Time.ofSeconds(1);

  /**
   * A comparison with its videos.
   *
   * @param videos the left and the right; a case without one still has its durations
   * @param trouble why a video is missing, or nothing
   */
  record Pair(
      List<CaseId> cases,
      CaseComparison comparison,
      List<Optional<Recording>> videos,
      String trouble) {
    /** With all that is to be hidden hidden, screening the videos if that is still to do. */
    static Pair forAudience(Project project, Case left, Case right) {
      RedactedVideos videos = new RedactedVideos(project);
      return open(project, left, right, each -> videos.open(each, (activity, fraction) -> {}));
    }

    static Pair open(Project project, Case left, Case right, Function<Case, Recording> video) {
      CaseComparison comparison =
          new Staging(project, Pseudonyms.of(project)).compare(left.id(), right.id());
      List<Optional<Recording>> videos = new ArrayList<>();
      List<String> trouble = new ArrayList<>();
      for (Case subject : List.of(left, right)) {
        try {
          videos.add(Optional.of(video.apply(subject)));
        } catch (BadInputException unreadable) {
          videos.add(Optional.empty());
          trouble.add(String.valueOf(unreadable.getMessage()));
        }
      }
      return new Pair(
          List.of(left.id(), right.id()), comparison, videos, String.join(" ", trouble));
    }
  }

  final ObjectProperty<Pacing> pacing;
  private final OptionalProperty<Pair> pair = new OptionalProperty<>();
  private final StringProperty trouble = new SimpleStringProperty("");
  private final Projector projector;
  private final ObservableValue<SlideLayout> scenery;
  private final ObservableValue<Prompt> prompt;

  ComparisonShow(Executor window, Pacing first) {
    pacing = new SimpleObjectProperty<>(first);
    projector = new Projector(window, cause -> trouble.set(String.valueOf(cause.getMessage())));
    scenery =
        Bindings.createObjectBinding(
            () -> pair.get().map(this::sceneryOf).orElse(SlideLayout.BLACK), pair, pacing);
    prompt = Bindings.createObjectBinding(this::promptNow, pair, trouble, projector.position());
    pacing.subscribe((was, now) -> pair.get().map(this::sourceOf).ifPresent(projector::load));
  }

  ObservableValue<Optional<Pair>> pair() {
    return pair;
  }

  /** What is amiss, or nothing. It names files, so it is not for an audience. */
  ObservableValue<String> trouble() {
    return trouble;
  }

  void show(Pair next) {
    close();
    projector.load(sourceOf(next));
    pair.put(next);
    trouble.set(next.trouble());
  }

  /** Goes to the start of the phase that the left case is in at this moment, or comes to next. */
  void goTo(Time onTheLeft) {
    steps()
        .filter(step -> step.of(Side.LEFT).filter(own -> own.end().isAfter(onTheLeft)).isPresent())
        .findFirst()
        .ifPresent(step -> projector.seek(step.span().start()));
  }

  /** Goes to where a phase first starts. */
  void goTo(String phase) {
    steps()
        .filter(step -> step.phase().equals(phase))
        .findFirst()
        .ifPresent(step -> projector.seek(step.span().start()));
  }

  @Override
  public Projector projector() {
    return projector;
  }

  @Override
  public ObservableValue<SlideLayout> scenery() {
    return scenery;
  }

  @Override
  public ObservableValue<Prompt> prompt() {
    return prompt;
  }

  @Override
  public List<CaseId> subjects() {
    return pair.get().map(Pair::cases).orElse(List.of());
  }

  /** Plays, or if it is playing goes to the next phase. */
  @Override
  public void forward() {
    if (projector.playing().getValue()) {
      nextStep().ifPresent(step -> projector.seek(step.span().start()));
    } else if (!projector.isAtEnd()) {
      projector.play();
    }
  }

  @Override
  public void back() {
    Time now = projector.position().getValue();
    projector.seek(
        steps()
            .map(step -> step.span().start())
            .filter(start -> start.plus(UNDER_WAY).isBefore(now))
            .reduce(Time.ZERO, Time::max));
  }

  @Override
  public void close() {
    projector.unload();
    pair.clear();
    trouble.set("");
  }

  private ProjectorSource sourceOf(Pair open) {
    Alignment alignment = open.comparison().alignment();
    Pacing paced = pacing.get();
    return new ProjectorSource(
        open.videos(),
        new Excerpt(List.of(alignment.span())),
        clock ->
            Stream.of(Side.values()).map(side -> alignment.momentOf(side, clock, paced)).toList(),
        List.of());
  }

  private SlideLayout sceneryOf(Pair open) {
    ComparisonSlide slide = open.comparison().slide(pacing.get());
    Function<Time, List<Time>> moments = sourceOf(open).moments();
    return (clock, bounds) ->
        slide.layOut(
            clock,
            Stream.of(Side.values())
                .map(
                    side ->
                        frame(
                            open.videos().get(side.place()),
                            moments.apply(clock).get(side.place())))
                .toList(),
            bounds);
  }

  private static ComparisonSlide.Frame frame(Optional<Recording> video, Time moment) {
    return video
        .map(
            each ->
                new ComparisonSlide.Frame(
                    each.sizeOf(each.frameAt(moment)).aspect(),
                    each.isHidden(each.frameAt(moment))))
        .orElse(new ComparisonSlide.Frame(USUAL_ASPECT, true));
  }

  private Prompt promptNow() {
    return pair.get()
        .map(Pair::comparison)
        .map(
            both ->
                new Prompt(
                    both.left().name() + " beside " + both.right().name(),
                    both.durations().stream()
                        .map(CaseComparison.Durations::cells)
                        .map(
                            cells ->
                                "%s: %s and %s".formatted(cells.get(0), cells.get(1), cells.get(2)))
                        .collect(Collectors.joining("\n")),
                    trouble.get(),
                    nextStep()
                        .map(step -> both.left().look(step.phase()).name())
                        .orElse("The end")))
        .orElse(new Prompt("", "", "", ""));
  }

  private Optional<Step> nextStep() {
    return steps()
        .filter(step -> step.span().start().isAfter(projector.position().getValue()))
        .findFirst();
  }

  private Stream<Step> steps() {
    return alignment().stream().flatMap(each -> each.steps().stream());
  }

  private Optional<Alignment> alignment() {
    return pair.get().map(open -> open.comparison().alignment());
  }
}
