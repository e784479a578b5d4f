package org.preceptor.app.workflow.teach;

import java.util.function.UnaryOperator;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.TeachingStore;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.teaching.Screening;
import org.preceptor.store.domain.teaching.Sketchbook;

/** Changes what is drawn on a case, or kept out of it. Each change is made to what is stored. */
public record MarkUp(Project project, CaseId id, Author editor) {
  public Redaction redact(UnaryOperator<Redaction> change) {
    return project
        .store()
        .inTransaction(
            () -> {
              Redaction changed = change.apply(store().redaction(id));
              store().save(id, changed, editor);
              return changed;
            });
  }

  /**
   * Changes what is kept of all that screening found.
   *
   * @throws BadInputException if the case's video has not been screened
   */
  public Screening review(UnaryOperator<Screening> change) {
    return project
        .store()
        .inTransaction(
            () -> {
              Screening changed =
                  project
                      .store()
                      .cases()
                      .find(id)
                      .flatMap(store()::screening)
                      .map(change)
                      .orElseThrow(
                          () ->
                              new BadInputException(
                                  "The case's video has not been checked, so nothing was found that"
                                      + " could be kept."));
              store().save(id, changed, editor);
              return changed;
            });
  }

  public Sketchbook draw(UnaryOperator<Sketchbook> change) {
    return project
        .store()
        .inTransaction(
            () -> {
              Sketchbook changed = change.apply(store().sketchbook(id));
              store().save(id, changed, editor);
              return changed;
            });
  }

  private TeachingStore store() {
    return project.store().teaching();
  }
}
