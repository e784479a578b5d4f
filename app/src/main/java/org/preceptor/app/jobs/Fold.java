package org.preceptor.app.jobs;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.preceptor.inference.api.ModelTask;

/**
 * One round of cross-validation.
 *
 * @param job learns from the other cases. It has none to check with, since choosing its weights by
 *     the left-out cases would flatter it on them.
 */
public record Fold(Job.Train job, List<Job.Example> leftOut) {
  /** The rounds that come before a job's own training. */
  public static List<Fold> of(Job.Train whole) {
    Map<String, String> settings = new HashMap<>(whole.overrides());
    if (whole.kind() == ModelTask.PHASES) {
      // Only the timeline of the whole case is marked.
      settings.put("online", "false");
    }
    return whole.folds().stream()
        .map(
            ids ->
                whole.training().stream()
                    .collect(
                        Collectors.partitioningBy(each -> ids.contains(each.source().caseId()))))
        .map(
            out ->
                new Fold(
                    whole.with(settings, out.getOrDefault(false, List.of()), List.of()),
                    out.getOrDefault(true, List.of())))
        .toList();
  }
}
