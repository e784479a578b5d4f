package org.preceptor.app.jobs;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.preceptor.inference.api.Pretrained;

/**
 * A job's {@code job.json}: what to do, and what this machine offers to do it with.
 *
 * @param featureCache where encoders' outputs are kept between jobs, which is a folder in the
 *     project's cache
 * @param pretrained the folders of the pretrained weights that the job needs
 */
public record JobOrder(
    Job job, Compute compute, Path featureCache, Map<Pretrained, Path> pretrained) {
  public JobOrder {
    pretrained = Map.copyOf(pretrained);
  }

  /** About what its largest language model would take on a GPU. Filling the cache loads none. */
  public long gpuBytes() {
    // An estimate is to be of the device that its run will get.
    Stream<Pretrained> needs =
        job instanceof Job.MeasurePace pace
            ? pace.run().stream().flatMap(run -> run.needs().stream())
            : pretrained.keySet().stream();
    return needs
        .filter(
            each -> each.family() == Pretrained.Family.LANGUAGE && !(job instanceof Job.Prepare))
        .mapToLong(each -> job.languageUse(true).bytes(each.parameters()))
        .max()
        .orElse(0);
  }

  /** Whether it writes reports with a downloaded language model. */
  boolean draftsWithLanguageModel() {
    return job instanceof Job.Analyse
        && pretrained.keySet().stream()
            .anyMatch(each -> each.family() == Pretrained.Family.LANGUAGE);
  }

  /** The project's cache, in which its videos' indexes are. */
  public Path cache() {
    return featureCache.toAbsolutePath().resolve("..").normalize();
  }
}
