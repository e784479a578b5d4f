package org.preceptor.app.workflow.definitions;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.Store;

/**
 * Saves a new version of a procedure or rubric. Cases that nobody has worked on move to it, and all
 * others keep the version that they have.
 */
public final class ReviseDefinitions {
  private final Store store;
  private final Author editor;

  /**
   * Where the cases of an earlier version stand afterwards.
   *
   * @param moved those that had no work, and now follow the new version
   * @param kept those that keep their own
   */
  public record Outcome(int moved, int kept) {}

  public ReviseDefinitions(Project project, Author editor) {
    this.store = project.store();
    this.editor = editor;
  }

  /** The version that was edited is kept too, since a starter model may have been made for it. */
  public Outcome save(Optional<Procedure> edited, Procedure next) {
    return store.inTransaction(
        () -> {
          edited.ifPresent(store.definitions()::save);
          requireNew(store.definitions().procedure(next.id(), next.version()), next.name());
          store.definitions().save(next);
          return move(
              each -> each.procedure().id().equals(next.id()),
              CaseWork::isLabelled,
              each -> each.withProcedure(next));
        });
  }

  public Outcome save(Optional<Rubric> edited, Rubric next) {
    return store.inTransaction(
        () -> {
          edited.ifPresent(store.definitions()::save);
          requireNew(store.definitions().rubric(next.id(), next.version()), next.name());
          store.definitions().save(next);
          return move(
              each -> each.rubric().id().equals(next.id()),
              CaseWork::isScored,
              each -> each.withRubric(next));
        });
  }

  public void useForNewCases(Procedure procedure) {
    store.settings().setDefaults(procedure, store.settings().defaultRubric());
  }

  public void useForNewCases(Rubric rubric) {
    store.settings().setDefaults(store.settings().defaultProcedure(), rubric);
  }

  private static void requireNew(Optional<?> stored, String name) {
    if (stored.isPresent()) {
      throw new BadInputException(
          "Another window has just saved a version of "
              + name
              + ". Discard these changes to see it.");
    }
  }

  private Outcome move(
      Predicate<Case> concerned, Predicate<CaseWork> begun, UnaryOperator<Case> moved) {
    Set<CaseId> analysed = store.work().analysed();
    List<CaseWork> works =
        store.work().byPeople().stream().filter(work -> concerned.test(work.subject())).toList();
    List<Case> untouched =
        works.stream()
            .filter(work -> !begun.test(work) && !analysed.contains(work.subject().id()))
            .filter(work -> work.assessments().stream().noneMatch(Assessment::isSigned))
            .map(CaseWork::subject)
            .toList();
    untouched.forEach(each -> store.cases().save(moved.apply(each), editor));
    return new Outcome(untouched.size(), works.size() - untouched.size());
  }
}
