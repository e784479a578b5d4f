package org.preceptor.app.workflow.train;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.System.Logger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.jobs.Cancellation;
import org.preceptor.app.jobs.ClusterJob;
import org.preceptor.app.jobs.Compute;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.app.jobs.JobFolder;
import org.preceptor.app.jobs.JobOrder;
import org.preceptor.app.jobs.JobRunner;
import org.preceptor.app.jobs.ProcessLock;
import org.preceptor.app.jobs.RunRecord;
import org.preceptor.app.workflow.models.ModelName;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.compute.JobControls;
import org.preceptor.app.workflow.models.compute.ProjectJobs;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.MemoryBudget;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.store.domain.BadInputException;

/** A project's unfinished training runs, which are folders in its {@code jobs}. */
public final class TrainingRuns {
  private static final Logger LOG = System.getLogger(TrainingRuns.class.getName());

  /** The settings that a checkpoint does not depend on, and that a failure may call for. */
  private static final Pattern ADJUSTABLE =
      Pattern.compile("(.*\\.)?(learningRate|batch|chunk|atOnce)");

  private final Project project;

  private final Models models;
  private final ProjectJobs jobs;

  public TrainingRuns(Project project, PretrainedWeights weights) {
    this.project = project;

    this.models = new Models(project);
    this.jobs = new ProjectJobs(project, weights);
  }

  /** Oldest first, whether or not a program is working on them. */
  public List<TrainingRun> all() {
    try (Stream<Path> folders = Files.list(project.jobs())) {
      return folders.sorted().map(JobFolder::new).flatMap(folder -> read(folder).stream()).toList();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + project.jobs() + ": " + e, e);
    }
  }

  /** Those that no program is working on. */
  public List<TrainingRun> stopped() {
    return all().stream().filter(run -> !isRunning(run)).toList();
  }

  /** The latest of a kind: of that name, if one is given. */
  public Optional<TrainingRun> find(ModelTask kind, Optional<String> name) {
    return all().stream()
        .filter(run -> run.kind() == kind && name.map(run::isNamed).orElse(true))
        .reduce((earlier, later) -> later);
  }

  /** Freezes a plan as a run that has yet to start. */
  public TrainingRun submit(TrainingPlan plan) {
    return submit(plan, Compute.automatic());
  }

  /** The same, noting where it is meant to run. */
  public TrainingRun submit(TrainingPlan plan, Compute compute) {
    if (plan.obstacle().isPresent()) {
      throw new BadInputException(plan.obstacle().get());
    }
    Job.Train job = Snapshot.of(plan, project.features());
    try {
      JobFolder folder = JobFolder.create(project.jobs(), jobs.order(job, compute, Map.of()));
      new RunInputs(project, folder).freeze(job);
      return new TrainingRun(folder, job, compute.cluster().isPresent(), 0, Optional.empty());
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write in " + project.jobs() + ": " + e, e);
    }
  }

  /**
   * The same run with those of the settings that can change on the way: learning rates and batch
   * sizes. They are saved when it next runs.
   */
  public TrainingRun adjusted(TrainingRun run, Map<String, String> settings) {
    Job.Train job = run.job();
    Map<String, String> merged = new HashMap<>(settings);
    merged.keySet().removeIf(ADJUSTABLE.asMatchPredicate().negate());
    job.overrides().forEach(merged::putIfAbsent);
    return new TrainingRun(
        run.folder(),
        job.with(merged, job.training(), job.validation()),
        run.onCluster(),
        run.fraction(),
        run.problem());
  }

  /**
   * Downloads what a run needs, trains from its last checkpoint, and saves the model. However else
   * it ends, the run stays.
   *
   * @param news hears first what earlier sittings said, so that curves can be drawn whole
   */
  public SavedModel carryOn(
      TrainingRun run, JobControls controls, Consumer<JobEvent.Learning> news) {
    JobFolder folder = run.folder();
    List<SavedModel> saved = new ArrayList<>();
    JobRunner.Observer observer =
        new JobRunner.Observer() {
          @Override
          public void event(JobEvent event) {
            if (event instanceof JobEvent.Learning learning) {
              news.accept(learning);
            }
          }

          @Override
          public void collect(Path result) throws IOException {
            saved.add(models.adopt(result, run.name()));
          }
        };
    try (ProcessLock ours = claim(run)) {
      folder.history().forEach(observer::event);
      if (!new ClusterJob(folder).isQueued()) {
        updateOrder(run, controls);
      }
      new JobRunner(project.jobs(), controls.progress(), controls.cancellation())
          .carryOn(folder, observer);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot run the job in " + folder.path() + ": " + e, e);
    }
    // An earlier attempt at the same model is of no more use.
    stopped().stream().filter(other -> other.isNamed(run.name())).forEach(this::discard);
    return saved.get(0);
  }

  /** Gives a run to the cluster that the controls name, for {@link #carryOn} to follow later. */
  public TrainingRun sendOff(TrainingRun run, JobControls controls) {
    ClusterJob remote = new ClusterJob(run.folder());
    try (ProcessLock ours = claim(run)) {
      if (!remote.isQueued()) {
        updateOrder(run, controls);
        remote.submit();
      }
      return run;
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot submit " + run.folder().path() + ": " + e, e);
    }
  }

  private void updateOrder(TrainingRun run, JobControls controls) throws IOException {
    Job.Train job = new RunInputs(project, run.folder()).found(run.job());
    Map<Pretrained, Path> folders = jobs.obtain(job.needs(), MemoryBudget.Use.TRAINING, controls);
    run.folder().writeOrder(jobs.order(job, controls.compute(), folders));
  }

  /** Makes a run that failed go on more slowly and with less memory, when it is next resumed. */
  public void ease(TrainingRun run) {
    try (ProcessLock ours = claim(run)) {
      JobOrder order = run.folder().readOrder();
      Job.Train job = new RunInputs(project, run.folder()).found(run.job());
      run.folder()
          .writeOrder(
              jobs.order(
                  adjusted(run, SaferSettings.of(job)).job(), order.compute(), order.pretrained()));
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write in " + run.folder().path() + ": " + e, e);
    }
  }

  /** Gives a run up, with its checkpoints. */
  public void discard(TrainingRun run) {
    try (ProcessLock ours = claim(run)) {
      new ClusterJob(run.folder()).withdraw();
      run.folder().occupy(new Cancellation()).close();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot remove " + run.folder().path() + ": " + e, e);
    }
    run.folder().discard();
  }

  private static ProcessLock claim(TrainingRun run) throws IOException {
    if (!Files.isDirectory(run.folder().path())) {
      throw new BadInputException(run.name() + " has been finished or given up meanwhile.");
    }
    return run.folder()
        .adopt()
        .orElseThrow(
            () ->
                new BadInputException(
                    run.name() + " is being trained in another window or terminal."));
  }

  private static boolean isRunning(TrainingRun run) {
    try (ProcessLock ours = claim(run)) {
      return false;
    } catch (BadInputException | IOException takenOrGone) {
      return true;
    }
  }

  private Optional<TrainingRun> read(JobFolder folder) {
    try {
      JobOrder order = folder.readOrder();
      return order.job() instanceof Job.Train job && !isSaved(job)
          ? Optional.of(TrainingRun.read(folder, job, order.compute()))
          : Optional.empty();
    } catch (BadInputException | IOException e) {
      LOG.log(Logger.Level.DEBUG, "There is no run to resume in " + folder.path(), e);
      return Optional.empty();
    }
  }

  /** The program can die between saving a model and removing its run. */
  private boolean isSaved(Job.Train job) {
    return RunRecord.in(project.models().resolve(new ModelName(job.name()).text()))
        .filter(record -> record.origin().run().equals(job.origin().run()))
        .isPresent();
  }
}
