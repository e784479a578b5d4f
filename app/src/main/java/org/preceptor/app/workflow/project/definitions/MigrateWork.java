package org.preceptor.app.workflow.project.definitions;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Definition;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.Relabelling;
import org.preceptor.store.domain.Work;
import org.preceptor.store.domain.benchmark.Assignment;

/** Moves cases, with their work, to a version of their procedure or rubric that differs in kind. */
public final class MigrateWork {
  private final Project project;
  private final Store store;
  private final Author editor;

  public MigrateWork(Project project, Author editor) {
    this.project = project;
    this.store = project.store();
    this.editor = editor;
  }

  /** Changes nothing. The version need not have been saved yet. */
  public Impact preview(Definition next) {
    Set<CaseId> analysed = store.work().analysed();
    List<CaseWork> cases =
        store.work().byPeople().stream()
            .filter(work -> isAtOdds(next.counterpartIn(work.subject()), next))
            .filter(
                work ->
                    Impact.governed(work, next).findAny().isPresent()
                        || analysed.contains(work.subject().id()))
            .toList();
    List<String> models =
        new Models(project)
            .list().models().stream()
                .filter(
                    model -> madeFor(model, next).filter(own -> isAtOdds(own, next)).isPresent())
                .map(SavedModel::name)
                .toList();
    return new Impact(next, cases, models);
  }

  /** Within the caller's transaction. Returns the number of cases that moved. */
  int apply(Definition next, MigrationChoice remedy) {
    if (remedy instanceof MigrationChoice.Keep) {
      return 0;
    }
    Impact impact = preview(next);
    Map<Definition, Relabelling> ways = new HashMap<>();
    if (remedy instanceof MigrationChoice.MapLabels mapping) {
      requireComplete(mapping, impact);
    }
    for (CaseWork work : impact.cases()) {
      Relabelling way =
          ways.computeIfAbsent(next.counterpartIn(work.subject()), from -> way(from, next, remedy));
      store
          .work()
          .revise(
              next.governing(work.subject()),
              work.byPeople().stream().map(way::apply).toList(),
              editor);
    }
    if (remedy instanceof MigrationChoice.MapLabels) {
      ways.values().forEach(store.definitions()::save);
    } else {
      requeue(impact);
    }
    return impact.cases().size();
  }

  private static boolean isAtOdds(Definition own, Definition next) {
    return own.id().equals(next.id()) && !own.poolsWith(next);
  }

  /** A phase model is made for a procedure alone, and a report model for a rubric too. */
  private Optional<Definition> madeFor(SavedModel model, Definition next) {
    ModelCard.Scope scope = model.card().validFor();
    if (next instanceof Procedure) {
      return model
          .procedureIn(store.definitions())
          .filter(own -> own.id().equals(next.id()))
          .map(Definition.class::cast);
    }
    return model.kind() == ModelTask.REPORTS && scope.rubric().equals(next.id())
        ? store.definitions().version(next, scope.rubricVersion())
        : Optional.empty();
  }

  /** No label in use is cleared unless the user said so. */
  private static void requireComplete(MigrationChoice.MapLabels mapping, Impact impact) {
    Map<String, Long> lost = impact.lostLabels();
    for (String label : mapping.labels().keySet()) {
      if (!lost.containsKey(label) && !impact.next().labels().contains(label)) {
        throw new BadInputException("No case that would move has \"" + label + "\".");
      }
    }
    List<String> open =
        lost.entrySet().stream()
            .filter(each -> each.getValue() > 0 && !mapping.labels().containsKey(each.getKey()))
            .map(Map.Entry::getKey)
            .toList();
    if (!open.isEmpty()) {
      throw new BadInputException(
          "Say what becomes of %s, which %s lacks."
              .formatted(String.join(", ", open), impact.next().title()));
    }
  }

  private static Relabelling way(Definition from, Definition next, MigrationChoice remedy) {
    Map<String, String> labels = new LinkedHashMap<>();
    if (remedy instanceof MigrationChoice.MapLabels mapping) {
      for (String label : from.labels()) {
        mapping
            .labels()
            .getOrDefault(label, Optional.of(label).filter(next.labels()::contains))
            .ifPresent(becomes -> labels.put(label, becomes));
      }
    }
    return new Relabelling(from, next, labels);
  }

  /** A rater who was also asked for the other kind of work is now asked for both. */
  private void requeue(Impact impact) {
    Assignment.Task task =
        impact.next() instanceof Procedure ? Assignment.Task.PHASES : Assignment.Task.SCORES;
    Map<CaseId, List<Assignment>> asked =
        store.assignments().all().stream().collect(groupingBy(Assignment::caseId));
    List<Assignment> again = new ArrayList<>();
    for (CaseWork work : impact.cases()) {
      CaseId id = work.subject().id();
      for (Work each : Impact.governed(work, impact.next()).toList()) {
        if (each.author() instanceof Author.Person rater && !rater.is(Reference.CONSENSUS)) {
          again.add(
              asked.getOrDefault(id, List.of()).stream()
                  .filter(old -> old.rater().is(rater))
                  .findFirst()
                  .map(old -> old.alsoAsking(task))
                  .orElseGet(() -> new Assignment(id, rater, task, List.of())));
        }
      }
    }
    store.assignments().add(again);
  }
}
