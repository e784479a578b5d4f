package org.preceptor.app.ui.train;

import java.util.List;
import org.preceptor.app.workflow.train.TrainingPlan;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;

/** What a usable case does in a run. */
enum Role {
  LEARN("Learn from it"),
  CHECK("Check with it"),
  SKIP("Leave it out");

  private final String words;

  Role(String words) {
    this.words = words;
  }

  static Role in(TrainingPlan plan, Case subject) {
    if (holds(plan.training(), subject)) {
      return LEARN;
    }
    return holds(plan.validation(), subject) ? CHECK : SKIP;
  }

  String words() {
    return words;
  }

  private static boolean holds(List<CaseWork> works, Case subject) {
    return works.stream().anyMatch(work -> work.subject().id().equals(subject.id()));
  }
}
