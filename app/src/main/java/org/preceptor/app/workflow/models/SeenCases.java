package org.preceptor.app.workflow.models;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.preceptor.app.jobs.CaseScore;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.RunRecord;
import org.preceptor.store.domain.Case;

/** Which of a project's cases a model has already met. */
public record SeenCases(SavedModel model, Optional<RunRecord> record) {
  public static SeenCases of(SavedModel model) {
    return new SeenCases(model, RunRecord.in(model.folder()));
  }

  public boolean learntFrom(Case subject) {
    return met(subject, RunRecord.Origin::learntFrom, model.card().snapshot().training());
  }

  public boolean wasCheckedOn(Case subject) {
    return met(subject, RunRecord.Origin::checkedOn, model.card().snapshot().validation());
  }

  /** The mark that cross-validation gave a case, unless its labels have changed since. */
  public OptionalDouble markFor(Job.Example truth) {
    return record.map(each -> each.crossValidation().get(CaseScore.key(truth))).stream()
        .mapToDouble(mark -> mark)
        .findFirst();
  }

  /**
   * A model with no record names its cases only by label, and a starter's are not the project's.
   */
  private boolean met(
      Case subject, Function<RunRecord.Origin, List<String>> ids, List<String> labels) {
    return record
        .map(each -> ids.apply(each.origin()).contains(subject.id().toString()))
        .orElseGet(() -> !model.starter() && labels.contains(subject.label().text()));
  }
}
