package org.preceptor.app.workflow.project.definitions;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.SettingStore;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Definition;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.text.Plural;

/**
 * Saves a new version of a procedure or rubric. Cases that nobody has worked on move to it, and the
 * others as a {@link MigrationChoice} says.
 */
public final class ReviseDefinitions {
  private final Store store;
  private final Author editor;
  private final MigrateWork migration;

  /**
   * Where the cases of an earlier version stand afterwards.
   *
   * @param moved those that had no work, and now follow the new version
   * @param migrated those that follow it with their work relabelled, or to be done again
   * @param kept those that keep their own
   * @param backup the project as it was, if any work was changed
   */
  public record Outcome(int moved, int migrated, int kept, Optional<Path> backup) {
    public String inWords(Definition saved) {
      return "Saved version %d of %s.".formatted(saved.version(), saved.name())
          + part(" It now applies to ", moved, " not yet begun.")
          + part(" Moved to it with their work: ", migrated, ".")
          + part(" Work already done stays under its own version: ", kept, ".");
    }

    private static String part(String before, int cases, String after) {
      return cases == 0 ? "" : before + Plural.of(cases, "case") + after;
    }
  }

  public ReviseDefinitions(Project project, Author editor) {
    this.store = project.store();
    this.editor = editor;
    this.migration = new MigrateWork(project, editor);
  }

  /** The version that was edited is kept too, since a starter model may have been made for it. */
  public Outcome save(Optional<Definition> edited, Definition next, MigrationChoice remedy) {
    if (store
        .definitions()
        .version(next, next.version())
        .filter(it -> !it.equals(next))
        .isPresent()) {
      throw new BadInputException(
          edited.isPresent()
              ? "Another window has just saved a version of %s. Discard these changes to see it."
                  .formatted(next.name())
              : "The project already has a different %s. Raise \"version\" in its file."
                  .formatted(next.title()));
    }
    Optional<Path> backup =
        remedy instanceof MigrationChoice.Keep
            ? Optional.empty()
            : Optional.of(store.backUp("before-migration"));
    return store.inTransaction(
        () -> {
          edited.ifPresent(store.definitions()::keep);
          store.definitions().keep(next);
          int migrated = migration.apply(next, remedy);
          List<CaseWork> behind = behind(next);
          List<Case> untouched = untouched(behind, next);
          untouched.forEach(each -> store.cases().save(next.governing(each), editor));
          List<Case> gaining =
              behind.stream()
                  .filter(work -> onlyGainsLabels(work, next))
                  .map(CaseWork::subject)
                  .filter(each -> !untouched.contains(each))
                  .toList();
          gaining.forEach(each -> store.work().revise(next.governing(each), List.of(), editor));
          return new Outcome(
              untouched.size(),
              migrated + gaining.size(),
              behind.size() - untouched.size() - gaining.size(),
              backup);
        });
  }

  /**
   * An unsigned case follows a change of lanes that loses no label, or nobody could mark the new.
   */
  private static boolean onlyGainsLabels(CaseWork work, Definition next) {
    Procedure own = work.subject().procedure();
    return next instanceof Procedure revised
        && !revised.lanes().equals(own.lanes())
        && revised.laneLabels().containsAll(own.laneLabels())
        && revised.phases().equals(own.phases())
        && revised.checks().equals(own.checks())
        && work.assessments().stream().noneMatch(Assessment::isSigned);
  }

  public void useForNewCases(Definition definition) {
    SettingStore settings = store.settings();
    settings.setDefaults(
        definition instanceof Procedure procedure ? procedure : settings.defaultProcedure(),
        definition instanceof Rubric rubric ? rubric : settings.defaultRubric());
  }

  private List<CaseWork> behind(Definition next) {
    return store.work().byPeople().stream()
        .filter(
            work -> {
              Definition own = next.counterpartIn(work.subject());
              return own.id().equals(next.id()) && own.version() != next.version();
            })
        .toList();
  }

  /** Rewording leaves alone a case that has been signed, so that its report stays as it was. */
  private List<Case> untouched(List<CaseWork> cases, Definition next) {
    Set<CaseId> analysed = store.work().analysed();
    return cases.stream()
        .filter(work -> Impact.governed(work, next).findAny().isEmpty())
        .filter(work -> !analysed.contains(work.subject().id()))
        .filter(
            work ->
                work.marks().stream()
                    .allMatch(
                        each -> next.governing(work.subject()).procedure().fits(each.marks())))
        .filter(
            work ->
                !next.poolsWith(next.counterpartIn(work.subject()))
                    || work.assessments().stream().noneMatch(Assessment::isSigned))
        .map(CaseWork::subject)
        .toList();
  }
}
