package org.preceptor.app.jobs;

import java.nio.file.Path;
import java.util.Map;
import org.preceptor.inference.api.Pretrained;

/**
 * A job's {@code job.json}: what to do, and what this machine offers to do it with.
 *
 * @param featureCache where encoders' outputs are kept between jobs
 * @param pretrained the folders of the pretrained weights that the job needs
 */
public record JobOrder(
    Job job, Compute compute, Path featureCache, Map<Pretrained, Path> pretrained) {
  public JobOrder {
    pretrained = Map.copyOf(pretrained);
  }
}
