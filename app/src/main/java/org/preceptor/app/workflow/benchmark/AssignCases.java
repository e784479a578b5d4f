package org.preceptor.app.workflow.benchmark;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.benchmark.Assignment;
import org.preceptor.store.domain.benchmark.Roster;

/** Gives each case to some of the raters, and each rater their cases in an order of their own. */
public final class AssignCases {
  /** Any will do, and a fixed one lets a deal be repeated. */
  public static final long USUAL_SEED = 1;

  private final Store store;

  /**
   * What to assign.
   *
   * @param perCase how many of these raters each case is to have, counting those that it has
   * @param lanes the names or ids of those to mark, besides the task
   * @param instructions for every rater, in place of any that the project has
   * @param blind whether to turn blind mode on. Assigning never turns it off.
   */
  public record Request(
      List<Case> cases,
      List<Author.Person> raters,
      int perCase,
      Assignment.Task task,
      List<String> lanes,
      Optional<String> instructions,
      long seed,
      boolean blind) {
    public Request {
      lanes = List.copyOf(lanes);
      if (task == Assignment.Task.MARKS && lanes.isEmpty()) {
        throw new BadInputException("Choose at least one lane to mark.");
      }
      cases = List.copyOf(cases);
      raters = List.copyOf(raters);
      if (raters.isEmpty()) {
        throw new BadInputException("Name at least one rater.");
      }
      if (new Roster(raters.stream(), any -> true).authors().size() < raters.size()) {
        throw new BadInputException("A rater is named twice.");
      }
      if (raters.stream().anyMatch(Reference.CONSENSUS::is)) {
        throw new BadInputException("\"consensus\" is what raters agree on, and cannot be one.");
      }
      if (perCase < 1 || perCase > raters.size()) {
        throw new BadInputException(
            "Each case can go to 1 to %d of these raters, not %d."
                .formatted(raters.size(), perCase));
      }
    }
  }

  public AssignCases(Project project) {
    this.store = project.store();
  }

  /** Returns the assignments that are new. Asked again, it adds none. */
  public List<Assignment> assign(Request request) {
    if (request.cases.isEmpty()) {
      throw new BadInputException("There are no cases to assign. Add videos first.");
    }
    return store.inTransaction(
        () -> {
          List<Assignment> added = deal(request, Grid.of(store));
          store.assignments().add(added);
          request.instructions.ifPresent(store.assignments()::setInstructions);
          if (request.blind) {
            store.assignments().setBlind(true);
          }
          return added;
        });
  }

  /** Takes back those of these cases that the rater has not begun, and returns them. */
  public List<Assignment> withdraw(Author.Person rater, List<Case> cases) {
    Set<CaseId> wanted = cases.stream().map(Case::id).collect(toSet());
    return store.inTransaction(
        () -> {
          List<Assignment> waiting =
              Grid.of(store).queueOf(rater).stream()
                  .filter(turn -> turn.standing() == RaterProgress.WAITING)
                  .map(Grid.Turn::assignment)
                  .filter(each -> wanted.contains(each.caseId()))
                  .toList();
          store.assignments().remove(waiting);
          return waiting;
        });
  }

  private static List<Assignment> deal(Request request, Grid grid) {
    Random random = new Random(request.seed);
    Allocation allocation = new Allocation(request.raters.size(), random);
    List<Optional<Grid.Column>> columns = request.raters.stream().map(grid::columnOf).toList();
    Map<CaseId, List<Integer>> holders = new HashMap<>();
    for (Grid.Row row : grid.rows()) {
      List<Integer> present =
          IntStream.range(0, columns.size())
              .filter(
                  i ->
                      columns
                          .get(i)
                          .filter(own -> row.under(own) != RaterProgress.NONE)
                          .isPresent())
              .boxed()
              .toList();
      allocation.count(present);
      holders.put(row.subject().id(), present);
    }
    List<Case> cases = new ArrayList<>(request.cases);
    Collections.shuffle(cases, random);
    Set<List<Object>> assigned =
        grid.assignments().stream().map(AssignCases::identity).collect(toSet());
    List<Assignment> added = new ArrayList<>();
    for (Case subject : cases) {
      List<Integer> raters = new ArrayList<>(holders.getOrDefault(subject.id(), List.of()));
      while (raters.size() < request.perCase) {
        raters.add(allocation.next(raters));
      }
      List<String> lanes = request.lanes.stream().map(name -> laneId(name, subject)).toList();
      raters.stream()
          .map(
              rater -> new Assignment(subject.id(), request.raters.get(rater), request.task, lanes))
          .filter(each -> !assigned.contains(identity(each)))
          .forEach(added::add);
    }
    // Shuffled again, so that tiredness and practice fall on other cases for each rater.
    Collections.shuffle(added, random);
    return added;
  }

  private static String laneId(String name, Case subject) {
    return subject.procedure().lanes().stream()
        .filter(
            lane ->
                Stream.of(lane.id(), lane.name()).map(Names::key).anyMatch(Names.key(name)::equals))
        .findFirst()
        .map(Lane::id)
        .orElseThrow(
            () ->
                new BadInputException(
                    "%s follows %s, which has no lane \"%s\"."
                        .formatted(subject.label(), subject.procedure().title(), name)));
  }

  private static List<Object> identity(Assignment assignment) {
    return List.of(assignment.caseId(), Names.key(assignment.rater().name()));
  }
}
