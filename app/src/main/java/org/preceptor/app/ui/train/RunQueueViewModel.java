package org.preceptor.app.ui.train;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.download.Consent;
import org.preceptor.app.draw.shape.Percent;
import org.preceptor.app.jobs.Cluster;
import org.preceptor.app.jobs.Compute;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.JobSlot;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.compute.ComputeSettings;
import org.preceptor.app.workflow.models.compute.JobControls;
import org.preceptor.app.workflow.train.TrainingPlan;
import org.preceptor.app.workflow.train.TrainingRun;
import org.preceptor.app.workflow.train.TrainingRuns;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.store.domain.Procedure;

/**
 * The project's unfinished runs. One is trained at a time, in the order in which they were asked
 * for.
 */
final class RunQueueViewModel {
  /** Where a run stands in this window. */
  enum State {
    RUNNING,
    WAITING,
    STOPPED
  }

  /** A run, with the procedure that its timelines are drawn in. */
  record Entry(TrainingRun run, Optional<Procedure> procedure, State state) {
    Entry in(State next) {
      return new Entry(run, procedure, next);
    }

    String status() {
      return switch (state) {
        case RUNNING -> run.onCluster() ? "Training on the cluster" : "Training";
        case WAITING -> "Waiting its turn";
        case STOPPED ->
            (run.onCluster() ? "Last at %s on the cluster. %s" : "Stopped at %s. %s")
                .formatted(
                    Percent.of(run.fraction()),
                    run.problem().orElse("It can go on from where it was last saved."));
      };
    }
  }

  private final ObjectProperty<List<Entry>> entries = new SimpleObjectProperty<>(List.of());
  private final OptionalProperty<TrainingRun> toGiveUp = new OptionalProperty<>();
  private final Set<Pretrained> agreed = ConcurrentHashMap.newKeySet();
  private final Curves curves = new Curves();
  private final Desk desk;
  private final Background inOrder;
  private final JobSlot slot;
  private final TrainingRuns runs;
  private final Consent asking;
  private final Consumer<SavedModel> onTrained;
  private boolean paused;
  private boolean closed;

  /** {@code asking} is for downloads that the user has not already been shown. */
  RunQueueViewModel(Desk desk, Consent asking, Consumer<SavedModel> onTrained) {
    this.desk = desk;
    inOrder = desk.services().inOrder();
    this.slot = desk.trainingJob();
    this.runs = new TrainingRuns(desk.project(), desk.services().weights());
    this.asking = asking;
    this.onTrained = onTrained;
    desk.onClose(() -> closed = true);
    slot.progress()
        .subscribe(
            (was, now) -> {
              if (now.isEmpty() && !closed) {
                entries.set(
                    each(
                        entry -> entry.state() == State.RUNNING ? entry.in(State.STOPPED) : entry));
                reload(this::advance);
              }
            });
  }

  ObservableValue<List<Entry>> entries() {
    return entries;
  }

  Curves curves() {
    return curves;
  }

  /** The run that the user is being asked whether to give up. */
  ObservableValue<Optional<TrainingRun>> toGiveUp() {
    return toGiveUp;
  }

  /** Finds the runs that no program is working on, such as those that a crash interrupted. */
  void reload(Runnable next) {
    inOrder.call(
        () -> runs.stopped().stream().map(this::stopped).toList(),
        found -> {
          merge(found);
          next.run();
        });
  }

  /** Asking for a plan is the user's consent to the downloads that it shows. */
  void add(TrainingPlan plan, Compute compute) {
    agreed.addAll(plan.downloads());
    inOrder.call(
        () -> stopped(runs.submit(plan, compute)),
        entry -> {
          entries.set(Stream.concat(entries.get().stream(), Stream.of(entry)).toList());
          resume(entry.run());
        });
  }

  void resume(TrainingRun run) {
    paused = false;
    move(run, State.WAITING);
    advance();
  }

  /** Resumes a run that failed with settings that make the same failure less likely. */
  void resumeGently(TrainingRun run) {
    inOrder.run(() -> runs.ease(run));
    reload(() -> resume(run));
  }

  /** Saves and stops the run, and holds back those behind it. The computer is then free. */
  void pause() {
    slot.cancel();
  }

  void askToGiveUp(TrainingRun run) {
    toGiveUp.put(run);
  }

  void answer(boolean giveUp) {
    Optional<TrainingRun> run = toGiveUp.get().filter(any -> giveUp);
    toGiveUp.clear();
    if (run.isPresent() && stateOf(run.get()) == State.RUNNING) {
      slot.stopThen(
          () -> {
            paused = false;
            discard(run.get());
          });
    } else {
      run.ifPresent(this::discard);
    }
  }

  private void discard(TrainingRun run) {
    move(run, State.STOPPED);
    inOrder.run(() -> runs.discard(run));
    reload(this::advance);
  }

  private void advance() {
    if (!paused && !closed && slot.progress().getValue().isEmpty()) {
      entries.get().stream()
          .filter(entry -> entry.state() == State.WAITING)
          .findFirst()
          .ifPresent(this::start);
    }
  }

  private void start(Entry entry) {
    curves.clear();
    move(entry.run(), State.RUNNING);
    slot.start(
        asked -> agreed.containsAll(asked) || asking.allows(asked),
        controls -> train(entry.run(), placed(entry.run(), controls)),
        onTrained);
  }

  /** A cluster's run goes on here if the project has moved to a computer with no Slurm. */
  private JobControls placed(TrainingRun run, JobControls controls) {
    return run.onCluster() && Cluster.isAvailable()
        ? controls.on(new ComputeSettings(desk.services().home()).usualOnCluster())
        : controls.inBackground();
  }

  private SavedModel train(TrainingRun run, JobControls controls) {
    Background slow = desk.services().slow();
    try {
      return runs.carryOn(run, controls, news -> slow.post(() -> curves.accept(news)));
    } catch (CancellationException e) {
      slow.post(() -> paused = true);
      throw e;
    }
  }

  private Entry stopped(TrainingRun run) {
    ModelCard.Scope scope = run.job().validFor();
    return new Entry(
        run,
        desk.project().store().definitions().procedure(scope.procedure(), scope.procedureVersion()),
        State.STOPPED);
  }

  private void merge(List<Entry> found) {
    List<Entry> running =
        entries.get().stream().filter(entry -> entry.state() == State.RUNNING).toList();
    Stream<Entry> others =
        found.stream()
            .map(entry -> entry.in(stateOf(entry.run())))
            .filter(entry -> entry.state() != State.RUNNING);
    entries.set(Stream.concat(running.stream(), others).toList());
  }

  private State stateOf(TrainingRun run) {
    return entries.get().stream()
        .filter(entry -> entry.run().is(run))
        .map(Entry::state)
        .findFirst()
        .orElse(State.STOPPED);
  }

  private void move(TrainingRun run, State state) {
    entries.set(each(entry -> entry.run().is(run) ? entry.in(state) : entry));
  }

  private List<Entry> each(UnaryOperator<Entry> change) {
    return entries.get().stream().map(change).toList();
  }
}
