package org.preceptor.app.ui.review.assess;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.UnaryOperator;
import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.OpenCase;
import org.preceptor.app.ui.desk.ReviewSession;
import org.preceptor.app.ui.kit.UndoHistory;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Debrief;
import org.preceptor.store.domain.LaneMarks;
import org.preceptor.store.domain.MarkSet;

/**
 * The rater's assessment of the open case and their marks on it, which several tabs edit. A choice
 * is saved at once, and typing shortly after each change.
 */
public final class OwnAssessment {
  private static final Duration TYPING_PER_SAVE = Duration.seconds(1.5);

  /** Whether the store has what the form shows. */
  public enum Saving {
    NOTHING_YET,
    PENDING,
    SAVED,
    FAILED
  }

  private final ObjectProperty<Optional<Form>> form = new SimpleObjectProperty<>(Optional.empty());
  private final ObjectProperty<Saving> saving = new SimpleObjectProperty<>(Saving.NOTHING_YET);
  private final StringProperty narrative = new SimpleStringProperty("");
  private final List<Runnable> leavers = new ArrayList<>();
  private final OpenCase openCase;
  private final Executor shortly;
  private final Set<String> unsentLanes = new LinkedHashSet<>();
  private boolean unsent;
  private boolean draftSeen;

  public OwnAssessment(Desk desk) {
    this(desk, OwnAssessment::afterAPause);
  }

  /** {@code shortly} runs a save after a pause, so that a run of keystrokes is one revision. */
  public OwnAssessment(Desk desk, Executor shortly) {
    this.openCase = desk.openCase();
    this.shortly = shortly;
    desk.onFlush(this::flush);
    openCase.sitting().addListener((changed, was, now) -> open(now));
    openCase
        .saving()
        .addListener(
            (changed, was, now) -> {
              if (saving.get() == Saving.FAILED && !isHeld()) {
                saving.set(Saving.SAVED);
              }
            });
    form.addListener((changed, was, now) -> showSigned());
    narrative.addListener((changed, was, now) -> type(work -> work.withNarrative(now)));
  }

  public ObservableValue<Optional<Form>> form() {
    return form;
  }

  public ObservableValue<Saving> saving() {
    return saving;
  }

  /** Whether there is a form, and no signature keeps it from being changed. */
  public ObservableValue<Boolean> editable() {
    return Bindings.createBooleanBinding(
        () -> form.get().isPresent() && !openCase.signed().get(), form, openCase.signed());
  }

  /** As {@link #editable}, but it tells a rater who has signed what to do. */
  public boolean admitsEdit() {
    return form.get().isPresent() && openCase.admitsEdit();
  }

  public StringProperty narrative() {
    return narrative;
  }

  /** Changes the assessment, and saves it. */
  public void edit(UnaryOperator<Assessment> edit) {
    change(edit, false);
    show();
  }

  public void editDebrief(UnaryOperator<Debrief> edit) {
    edit(assessment -> assessment.withDebrief(edit));
  }

  /** Changes the assessment by one keystroke of many. */
  public void type(UnaryOperator<Assessment> edit) {
    saveShortlyAfter(() -> change(edit, true));
  }

  /**
   * Changes one lane of the rater's marks, and saves it.
   *
   * @param step completes "Undid …"
   */
  public void editLane(String lane, String step, UnaryOperator<MarkSet> edit) {
    changeLane(lane, step, edit, false);
    flush();
  }

  /** As {@link #editLane}, by one keystroke of many. */
  public void typeInLane(String lane, String step, UnaryOperator<MarkSet> edit) {
    saveShortlyAfter(() -> changeLane(lane, step, edit, true));
  }

  public UndoHistory history() {
    return openCase.history();
  }

  /** Runs {@code leaver} while the form can still be edited, when it is signed or left. */
  public void beforeLeaving(Runnable leaver) {
    leavers.add(leaver);
  }

  /** Notes that a model's draft has been on show, so that no later score passes for a blind one. */
  public void noteDraftSeen() {
    draftSeen = true;
  }

  /** Signs what the form shows, with whatever was left open in it. */
  public void sign() {
    leavers.forEach(Runnable::run);
    flush();
    form.get()
        .ifPresent(
            sent -> {
              openCase.signed().set(true);
              history().clear();
              saving.set(Saving.PENDING);
              openCase.sign(
                  sent.sitting(),
                  sent.assessment(),
                  stored -> {
                    heard(sent, stored);
                    showSigned();
                  });
            });
  }

  /** Opens a signed case for changes. What was signed can still be printed. */
  public void amend() {
    if (form.get().filter(open -> open.assessment().isSigned()).isPresent()) {
      openCase.signed().set(false);
      edit(Assessment::unsigned);
    }
  }

  /** Sends what has not been saved yet. */
  public void flush() {
    if (form.get().isEmpty()) {
      return;
    }
    Form sent = form.get().get();
    List<String> lanes = List.copyOf(unsentLanes);
    unsentLanes.clear();
    for (String lane : lanes) {
      openCase.save(
          sent.sitting(),
          new LaneMarks(sent.sitting().rater(), lane, sent.marksIn(lane)),
          stored -> heard(sent, Optional.of(sent.assessment()).filter(any -> stored)));
    }
    if (unsent) {
      unsent = false;
      openCase.save(sent.sitting(), sent.assessment(), stored -> heard(sent, stored));
    }
  }

  private void saveShortlyAfter(Runnable keystroke) {
    boolean saveIsDue = hasUnsent() && saving.get() == Saving.PENDING;
    keystroke.run();
    if (hasUnsent() && !saveIsDue) {
      shortly.execute(this::flush);
    }
  }

  private boolean hasUnsent() {
    return unsent || !unsentLanes.isEmpty();
  }

  private void changeLane(String lane, String step, UnaryOperator<MarkSet> edit, boolean typed) {
    if (form.get().isEmpty()) {
      return;
    }
    Form open = form.get().get();
    LaneMarks before = new LaneMarks(open.sitting().rater(), lane, open.marksIn(lane));
    LaneMarks after = before.with(edit.apply(before.marks()));
    if (after.equals(before) || !openCase.admitsEdit()) {
      return;
    }
    if (typed) {
      history().recordTyping(step, before, after, this::restoreLane);
    } else {
      history().record(step, before, after, this::restoreLane);
    }
    putLane(after);
  }

  private void restoreLane(LaneMarks lane) {
    putLane(lane);
    flush();
  }

  private void putLane(LaneMarks lane) {
    unsentLanes.add(lane.lane());
    saving.set(Saving.PENDING);
    form.set(form.get().map(open -> open.with(lane)));
  }

  /** News of a save is out of date once the rater has changed the form again. */
  private void heard(Form sent, Optional<Assessment> stored) {
    if (form.get().equals(Optional.of(sent))) {

      saving.set(stored.isPresent() ? Saving.SAVED : Saving.FAILED);
      stored
          .filter(Assessment::isSigned)
          .ifPresent(signed -> form.set(Optional.of(sent.with(signed))));
    }
  }

  private void showSigned() {
    openCase.signed().set(form.get().filter(open -> open.assessment().isSigned()).isPresent());
  }

  private void change(UnaryOperator<Assessment> edit, boolean typed) {
    if (form.get().isEmpty()) {
      return;
    }
    Assessment before = form.get().get().assessment();
    Assessment after = edit.apply(before);
    if (after.equals(before) || (!after.isSigned() && !openCase.admitsEdit())) {
      return;
    }
    Optional<String> step = form.get().get().describe(after);
    if (typed) {
      step.ifPresent(name -> history().recordTyping(name, before, after, this::restore));
    } else {
      step.ifPresent(name -> history().record(name, before, after, this::restore));
    }
    put(after);
  }

  private void restore(Assessment assessment) {
    put(assessment);
    show();
  }

  /** Having seen a model's scores cannot be undone. */
  private void put(Assessment next) {
    Form open = form.get().orElseThrow();
    Assessment before = open.assessment();
    boolean rescored =
        !next.scores().equals(before.scores()) || !next.overall().equals(before.overall());
    boolean swayed = before.sawModelOutput() || (rescored && draftSeen);
    unsent = true;
    saving.set(Saving.PENDING);
    form.set(Optional.of(open.with(swayed ? next.afterSeeingModelOutput() : next)));
  }

  private void show() {
    form.get().ifPresent(open -> narrative.set(open.assessment().narrative()));
    flush();
  }

  /** Whether a save of the form failed, and is waiting to be tried again. */
  private boolean isHeld() {
    return form.get()
        .filter(
            open ->
                openCase.saving().getValue().unsaved().stream()
                    .filter(edit -> edit.caseId().equals(open.sitting().subject().id()))
                    .anyMatch(
                        edit ->
                            !(edit.work() instanceof AuthoredTrack)
                                && edit.work().author().is(open.sitting().rater())))
        .isPresent();
  }

  private void open(Optional<ReviewSession> next) {
    leavers.forEach(Runnable::run);
    flush();
    unsent = false;
    Optional<Form> stored = next.map(Form::of);
    // What could be read at an earlier sitting is taken to have been.
    draftSeen =
        stored
            .filter(open -> open.admitsDraft() && !open.sitting().asOpened().reports().isEmpty())
            .isPresent();
    // With no form, putting the stored words in the text box is not taken for typing.
    form.set(Optional.empty());
    narrative.set(stored.map(open -> open.assessment().narrative()).orElse(""));
    form.set(stored);
    boolean blank = stored.map(Form::isBlank).orElse(true);
    Saving settled = blank ? Saving.NOTHING_YET : Saving.SAVED;
    saving.set(isHeld() ? Saving.FAILED : settled);
  }

  private static void afterAPause(Runnable save) {
    PauseTransition pause = new PauseTransition(TYPING_PER_SAVE);
    pause.setOnFinished(event -> save.run());
    pause.play();
  }
}
