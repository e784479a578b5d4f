package org.preceptor.app.workflow.models.compute;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import java.util.function.Consumer;
import org.preceptor.app.download.Consent;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.jobs.Cancellation;
import org.preceptor.app.jobs.Compute;
import org.preceptor.app.jobs.Progress;
import org.preceptor.app.jobs.ProgressMeter;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Pretrained;

/**
 * The user's hold on a long piece of work. Such work blocks its caller's thread, calls back on it,
 * and throws {@link java.util.concurrent.CancellationException} when cancelled.
 *
 * @param consent asked only if something must be downloaded
 */
public record JobControls(
    Compute compute, Consent consent, Consumer<Progress> progress, Cancellation cancellation) {
  /** The same, leaving a processor free for whoever is reviewing meanwhile. */
  public JobControls inBackground() {
    return on(compute.withThreads(Math.max(1, compute.threads() - 1)));
  }

  /** The same, for work that is to run elsewhere. */
  public JobControls on(Compute other) {
    return new JobControls(other, consent, progress, cancellation);
  }

  /** The folders of pretrained weights, downloading any that are missing if the user agrees. */
  public Map<Pretrained, Path> obtain(PretrainedWeights weights, Collection<Pretrained> needs) {
    return weights.obtain(needs, consent, monitor());
  }

  /** For work in this process: it passes progress on, and throws once the user has cancelled. */
  public Monitor monitor() {
    ProgressMeter meter = new ProgressMeter(progress);
    return (activity, fraction) -> {
      cancellation.check();
      meter.progress(activity, fraction);
    };
  }
}
