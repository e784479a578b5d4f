package org.preceptor.app.workflow.cases;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.exchange.sheets.CaseField;

/**
 * Changes what is said about a case. Its videos and people's work on it stay as they are, and a
 * model's draft that no longer fits is withdrawn.
 */
public final class EditCase {
  private final Project project;
  private final Store store;
  private final Author editor;

  public EditCase(Project project, Author editor) {
    this.project = project;
    this.store = project.store();
    this.editor = editor;
  }

  /**
   * Saves the form, in which an empty cell clears a detail. A case keeps its own version of a
   * procedure that it already has.
   *
   * @throws BadInputException if a cell is wrong, or the work on the case would not fit
   */
  public Case save(CaseId id, CaseForm form, Rubric rubric) {
    return store.inTransaction(
        () -> {
          CaseWork work = store.work().on(id);
          Case old = work.subject();
          if (!rubric.equals(old.rubric()) && work.isScored()) {
            throw new BadInputException(
                "%s has been scored with %s, so it keeps that rubric."
                    .formatted(old.label(), old.rubric().name()));
          }
          Case edited =
              old.withLabel(form.label())
                  .withProcedure(form.procedure(proceduresFor(old)))
                  .withRubric(rubric)
                  .withDetails(form.details());
          store.work().revise(edited, List.of(), editor);
          return edited;
        });
  }

  /** Saves one detail, and leaves the others as they are stored. */
  public Case change(CaseId id, CaseField field, String text) {
    return store.inTransaction(
        () -> {
          Case old = store.work().byPeopleOn(id).subject();
          return save(id, CaseForm.of(old).with(field, text), old.rubric());
        });
  }

  /** Saves every form or none. Each case keeps its rubric. */
  public List<Case> saveAll(Map<Case, CaseForm> forms) {
    return store.inTransaction(
        () ->
            forms.entrySet().stream()
                .map(each -> save(each.getKey().id(), each.getValue(), each.getKey().rubric()))
                .toList());
  }

  /** The case's own procedure, and then the others that it might be given. */
  public List<Procedure> proceduresFor(Case subject) {
    return Stream.concat(
            Stream.of(subject.procedure()),
            project.protocols().procedures().stream()
                .filter(each -> !each.id().equals(subject.procedure().id())))
        .toList();
  }
}
