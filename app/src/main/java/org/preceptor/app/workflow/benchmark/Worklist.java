package org.preceptor.app.workflow.benchmark;

import static java.util.stream.Collectors.toMap;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.preceptor.app.workflow.cases.CaseSummary;
import org.preceptor.app.workflow.cases.ListCases;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.benchmark.Assignment;
import org.preceptor.store.domain.benchmark.Blinding;
import org.preceptor.store.domain.benchmark.Roster;

/**
 * The cases as one rater sees them, and that rater's queue.
 *
 * @param blindMode whether the project is in blind mode, lifted or not
 * @param cases in blind mode, only those of the queue and in its order, if the rater has one
 * @param addressee the one rater whom all of the project's assignments are for, if there is one
 */
public record Worklist(
    boolean blindMode, List<CaseSummary> cases, List<Grid.Turn> queue, Optional<Author> addressee) {

  /** With blind mode {@code lifted}, the cases are listed as if it were off. */
  public static Worklist of(Project project, Author.Person rater, boolean lifted) {
    Store store = project.store();
    boolean blindMode = store.assignments().isBlind();
    List<CaseWork> all = store.work().byPeople();
    Map<CaseId, CaseWork> byId =
        all.stream().collect(toMap(work -> work.subject().id(), work -> work));
    List<Assignment> assignments = store.assignments().all();
    Roster raters = new Roster(assignments.stream().map(Assignment::rater), any -> true);
    OptionalInt own = raters.placeOf(rater);
    List<Grid.Turn> queue =
        assignments.stream()
            .filter(each -> raters.placeOf(each.rater()).equals(own))
            .flatMap(
                each ->
                    Stream.ofNullable(byId.get(each.caseId()))
                        .map(work -> Grid.Turn.of(each, work)))
            .toList();
    ListCases listing = new ListCases(project);
    List<CaseSummary> cases;
    if (blindMode && !lifted) {
      Stream<CaseWork> shown =
          queue.isEmpty()
              ? all.stream().sorted(Comparator.comparing(work -> work.subject().id().toString()))
              : queue.stream().map(turn -> Objects.requireNonNull(byId.get(turn.subject().id())));
      cases =
          listing.of(
              shown.map(work -> Blinding.of(work, rater)).toList(),
              Set.of(),
              work -> status(work, queue));
    } else {
      cases = listing.of(all, store.work().analysed(), work -> status(work, queue));
    }
    return new Worklist(
        blindMode,
        cases,
        queue,
        raters.authors().stream().findFirst().filter(only -> raters.authors().size() == 1));
  }

  /** A case of the rater's queue is listed by how far they are with it, as the queue counts it. */
  public static CaseSummary.Status status(CaseWork work, List<Grid.Turn> queue) {
    return queue.stream()
        .filter(turn -> turn.subject().id().equals(work.subject().id()))
        .findFirst()
        .map(
            turn ->
                switch (turn.standing()) {
                  case NONE, WAITING -> CaseSummary.Status.NEW;
                  case STARTED -> CaseSummary.Status.STARTED;
                  case DONE -> CaseSummary.Status.DONE;
                  case SIGNED -> CaseSummary.Status.SIGNED;
                })
        .orElseGet(() -> CaseSummary.Status.of(work));
  }
}
