package org.preceptor.app.jobs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.preceptor.app.files.Folders;
import org.preceptor.store.domain.BadInputException;

/**
 * A training job on a Slurm cluster that shares its folder: an array of tasks that fill the feature
 * cache, and then the training. Neither needs this process to stay alive.
 */
public final class ClusterJob {
  private final JobFolder folder;
  private final Slurm slurm;

  public ClusterJob(JobFolder folder) {
    this.folder = folder;
    this.slurm = new Slurm(folder);
  }

  /** Whether it is waiting or running on the cluster now. */
  public boolean isQueued() throws IOException {
    return Files.exists(folder.batchScript()) && Slurm.isInstalled() && !slurm.queue().isEmpty();
  }

  /** Gives the folder's order, which must name a cluster, to Slurm. */
  public void submit() throws IOException {
    if (!Slurm.isInstalled()) {
      throw new BadInputException(
          "There is no sbatch on this computer. Run Preceptor where you submit jobs to the"
              + " cluster.");
    }
    folder.withdrawCancel();
    JobOrder order = folder.readOrder();
    Cluster cluster = order.compute().cluster().orElseThrow();
    BatchScripts scripts = new BatchScripts(folder, ChildCommand.THIS_PROGRAM);
    Path console = folder.console().getFileName();
    List<String> training =
        new ArrayList<>(
            List.of("--output=" + console, "--signal=B:USR1@" + BatchScripts.SECONDS_OF_WARNING));
    Path script = scripts.training();
    int shares = share(order, cluster.tasks());
    try {
      if (shares > 0) {
        List<String> array = List.of("--array=0-" + (shares - 1), "--output=shares/%a/" + console);
        // The features are only a cache: training makes any that a task failed to, or says why not.
        training.add(
            "--dependency=afterany:"
                + slurm.submit(scripts.features(), options(order.compute(), array)));
      }
      slurm.submit(script, options(order.compute(), training));
    } catch (IOException e) {
      if (training.stream().anyMatch(option -> option.startsWith("--dependency"))) {
        slurm.cancel(false);
      }
      throw new BadInputException("Slurm did not take the job: " + e.getMessage(), e);
    }
  }

  /** Takes it off the cluster at once, if it is there. */
  public void withdraw() throws IOException {
    if (isQueued()) {
      slurm.cancel(false);
    }
  }

  /** Writes an order for each array task, and says how many there are. */
  private int share(JobOrder order, int most) throws IOException {
    Folders.discard(folder.shares());
    Job.Train job = (Job.Train) order.job();
    int cases = job.training().size() + job.validation().size();
    int shares = job.features().isPresent() || folder.holdsWork() ? 0 : Math.min(most, cases);
    for (int index = 0; index < shares; index++) {
      JobFolder share = folder.share(index);
      Files.createFile(Files.createDirectories(share.path()).resolve(share.events().getFileName()));
      share.writeOrder(
          new JobOrder(
              new Job.Prepare(job, index, shares),
              order.compute(),
              order.featureCache(),
              order.pretrained()));
    }
    return shares;
  }

  private static List<String> options(Compute compute, List<String> own) {
    List<String> theirs = compute.cluster().orElseThrow().options();
    List<String> options = new ArrayList<>(own);
    options.addAll(List.of("--nodes=1", "--ntasks=1", "--cpus-per-task=" + compute.threads()));
    if (compute.mayUseCuda()
        && theirs.stream().noneMatch(option -> option.matches("--(gres|gpus).*"))) {
      options.add("--gres=gpu:1");
    }
    options.addAll(theirs);
    return options;
  }
}
