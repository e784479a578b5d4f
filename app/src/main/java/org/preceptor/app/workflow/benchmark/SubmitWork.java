package org.preceptor.app.workflow.benchmark;

import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.benchmark.Assignment;

/** Hands in a rater's work on a case, which then counts until they edit it again. */
public final class SubmitWork {
  private final Store store;

  public SubmitWork(Project project) {
    this.store = project.store();
  }

  /**
   * Judges the work as it is stored.
   *
   * @throws BadInputException if too little of what was asked for is there
   */
  public void submit(Assignment assignment) {
    store.inTransaction(
        () -> {
          Completion done =
              Grid.Turn.of(assignment, store.work().byPeopleOn(assignment.caseId())).completion();
          if (!done.isEnough()) {
            throw new BadInputException(
                "This case is not finished, and was not submitted: " + done.inWords() + ".");
          }
          store.assignments().setSubmitted(assignment.caseId(), assignment.rater(), true);
          return done;
        });
  }
}
