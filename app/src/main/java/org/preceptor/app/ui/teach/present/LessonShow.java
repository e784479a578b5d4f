package org.preceptor.app.ui.teach.present;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.draw.slide.Overlay;
import org.preceptor.app.draw.slide.QuizCard;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.ui.review.assess.Prompt;
import org.preceptor.app.ui.teach.stage.ClipPlayer;
import org.preceptor.app.ui.teach.stage.Projector;
import org.preceptor.app.ui.teach.stage.ProjectorSource;
import org.preceptor.app.ui.teach.stage.SlideLayout;
import org.preceptor.app.workflow.teach.StagedClip;
import org.preceptor.app.workflow.teach.redact.Pseudonyms;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.Lesson;
import org.preceptor.store.domain.teaching.LessonItem;
import org.preceptor.store.domain.teaching.LessonSlide;
import org.preceptor.store.domain.teaching.Question;
import org.preceptor.store.domain.timeline.Time;

/** A lesson being presented: its title, then clip after clip, with a quiz if one is wanted. */
public final class LessonShow implements Show {
  private static final int TITLE = -1;

  /**
   * Back goes to the start of a clip that has played for longer than this, and else to the one
   * before.
   */
  private static final Time UNDER_WAY = Time.ofSeconds(2);

  /** While it is on, all that would give a phase away is hidden, and playing stops to ask. */
  final BooleanProperty quiz = new SimpleBooleanProperty();

  final BooleanProperty atBoundaries = new SimpleBooleanProperty(true);
  private final IntegerProperty index = new SimpleIntegerProperty(TITLE);
  private final StringProperty title = new SimpleStringProperty("");
  private final ObjectProperty<Set<Overlay>> overlays = new SimpleObjectProperty<>(Overlay.USUAL);
  private final OptionalProperty<QuizCard> card = new OptionalProperty<>();
  private final Lesson lesson;
  private final ClipPlayer player;

  private final ObservableValue<SlideLayout> scenery;
  private final ObservableValue<Prompt> prompt;

  public LessonShow(Desk desk, Lesson lesson) {
    this.lesson = lesson;
    player = ClipPlayer.forAudience(desk, this::source);

    scenery =
        Bindings.createObjectBinding(
            this::sceneryNow, index, title, overlays, quiz, card, player.item(), player.trouble());
    prompt = Bindings.createObjectBinding(this::promptNow, index, card, player.trouble());
    for (ObservableValue<?> setting : List.of(overlays, quiz, atBoundaries)) {
      setting.subscribe((was, now) -> player.update(same -> same));
    }
    quiz.subscribe((was, now) -> card.clear());
    projector().position().subscribe((was, now) -> card.clear());
    projector().onStop(this::askIfDue);
    desk.services()
        .inOrder()
        .call(() -> Pseudonyms.of(desk.project()).within(lesson.title()), title::set);
  }

  @Override
  public Projector projector() {
    return player.projector();
  }

  @Override
  public ObservableValue<SlideLayout> scenery() {
    return scenery;
  }

  @Override
  public ObservableValue<Prompt> prompt() {
    return prompt;
  }

  /** The lesson's clips from the one on show onwards, and then those before it. */
  public List<Clip> clipsFromHere() {
    List<LessonItem> items = new ArrayList<>(lesson.items());
    Collections.rotate(items, -Math.max(0, index.get()));
    return items.stream().flatMap(item -> item.clips().stream()).toList();
  }

  @Override
  public List<CaseId> subjects() {
    return item(index.get()).stream()
        .flatMap(item -> item.clips().stream())
        .map(Clip::subject)
        .toList();
  }

  ObservableValue<Set<Overlay>> overlays() {
    return overlays;
  }

  void flip(Overlay overlay) {
    overlays.set(
        Stream.of(Overlay.values())
            .filter(each -> overlays.get().contains(each) != (each == overlay))
            .collect(Collectors.toSet()));
  }

  /** Stops here and asks. */
  void ask(Question.Kind kind) {
    player
        .current()
        .ifPresent(
            open -> {
              quiz.set(true);
              projector().pause();
              card.put(open.card(new Question(projector().position().getValue(), kind)));
            });
  }

  /** Reveals the answer, or plays on, or skips to the next stop, or goes to the next clip. */
  @Override
  public void forward() {
    Optional<QuizCard> asked = card.get().filter(each -> !each.revealed());
    card.set(asked.map(each -> each.showingAnswer(true)));
    if (asked.isPresent()) {
      return;
    }
    if (projector().isAtEnd() || !player.trouble().getValue().isEmpty()) {
      goTo(index.get() + 1);
    } else if (!projector().playing().getValue()) {
      projector().play();
    } else if (projector().source().getValue().stream()
        .flatMap(each -> each.stops().stream())
        .anyMatch(projector().position().getValue()::isBefore)) {
      projector().skipToStop();
    } else {
      goTo(index.get() + 1);
    }
  }

  @Override
  public void back() {
    Time now = projector().position().getValue();
    if (card.get().filter(QuizCard::revealed).isPresent()) {
      card.set(card.get().map(each -> each.showingAnswer(false)));
    } else {
      boolean underWay =
          projector()
              .source()
              .getValue()
              .filter(each -> now.isAfter(each.start().plus(UNDER_WAY)))
              .isPresent();
      goTo(index.get() - (underWay ? 0 : 1));
    }
  }

  /** Starts a clip. Before the first is the title, and after the last is the end. */
  void goTo(int wanted) {
    card.clear();
    player.close();
    index.set(Math.max(TITLE, Math.min(lesson.items().size(), wanted)));
    item(index.get()).ifPresent(clip -> player.open(clip, this::begin));
  }

  void skip(int clips) {
    goTo(index.get() + clips);
  }

  @Override
  public void close() {
    player.close();
  }

  private void begin() {
    projector()
        .source()
        .getValue()
        .ifPresent(
            source -> {
              if (source.stops().contains(source.start())) {
                askIfDue(source.start());
              } else {
                projector().play();
              }
            });
  }

  private Optional<ProjectorSource> source(StagedClip clip) {
    Stream<Time> drawn =
        overlays.get().contains(Overlay.DRAWINGS) ? clip.drawnMoments().stream() : Stream.empty();
    List<Time> stops = Stream.concat(drawn, questions(clip).map(Question::moment)).toList();
    return Optional.of(clip.played())
        .filter(played -> !played.isEmpty())
        .map(played -> ProjectorSource.of(clip.video(), played, stops));
  }

  /** The teacher's own are asked even with no quiz. */
  private Stream<Question> questions(StagedClip clip) {
    return quiz.get()
        ? clip.quiz(atBoundaries.get()).stream()
        : clip.quiz(false).stream().filter(each -> each.own().isPresent());
  }

  private void askIfDue(Time moment) {
    card.set(
        player
            .current()
            .flatMap(
                open ->
                    questions(open)
                        .filter(each -> each.moment().equals(moment))
                        .findFirst()
                        .map(open::card)));
  }

  private SlideLayout sceneryNow() {
    if (item(index.get()).isEmpty()) {
      return SlideLayout.saying(index.get() == TITLE ? title.get() : "End of the lesson");
    }
    if (!player.trouble().getValue().isEmpty()) {
      return SlideLayout.saying("This clip cannot be shown");
    }
    Set<Overlay> visible =
        overlays.get().stream()
            .filter(each -> each == Overlay.DRAWINGS || !quiz.get())
            .collect(Collectors.toSet());
    return card.get()
        .flatMap(
            asked ->
                player
                    .current()
                    .<SlideLayout>map(
                        clip ->
                            (clock, bounds) ->
                                clip.slide(visible).layOut(clip.frameAt(clock), asked, bounds)))
        .or(() -> player.item().getValue().map(item -> SlideLayout.of(item, visible)))
        .orElse(SlideLayout.BLACK);
  }

  private Prompt promptNow() {
    Optional<LessonItem> clip = item(index.get());
    String answer =
        player
            .current()
            .flatMap(open -> card.get().map(each -> "The answer: " + each.answerIn(open.exhibit())))
            .orElse("");
    return new Prompt(
        clip.isPresent() ? caption(index.get()) : lesson.title(),
        clip.map(LessonItem::notes)
            .orElse(
                index.get() == TITLE
                    ? "Press Next to start the first clip."
                    : "That was the last clip."),
        player.trouble().getValue().isEmpty() ? answer : player.trouble().getValue(),
        item(index.get() + 1).isPresent() ? caption(index.get() + 1) : "The end");
  }

  private String caption(int number) {
    LessonItem item = lesson.items().get(number);
    return "%d of %d · %s".formatted(number + 1, lesson.items().size(), item.heading())
        + (item instanceof LessonSlide ? "" : " (" + item.length().clock() + ")");
  }

  private Optional<LessonItem> item(int number) {
    return number >= 0 && number < lesson.items().size()
        ? Optional.of(lesson.items().get(number))
        : Optional.empty();
  }
}
