package org.preceptor.app.workflow.benchmark;

import static java.util.stream.Collectors.groupingBy;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.Work;
import org.preceptor.store.domain.benchmark.Assignment;
import org.preceptor.store.domain.benchmark.Roster;

/** Every case by every rater, and how far each is. */
public final class Grid {
  /** A rater, how many cases are theirs or begun by them, and how many of those are finished. */
  public record Column(int index, Author rater, int cases, int finished) {}

  /** A case, with a standing for each column. */
  public record Row(CaseWork work, List<RaterProgress> standings) {
    public Case subject() {
      return work.subject();
    }

    /** Whether some rater still has it to do. */
    public boolean isUnfinished() {
      return standings.contains(RaterProgress.WAITING) || standings.contains(RaterProgress.STARTED);
    }

    public RaterProgress under(Column column) {
      return standings.get(column.index);
    }
  }

  /** A place in a rater's queue. */
  public record Turn(
      Assignment assignment, Case subject, RaterProgress standing, Completion completion) {
    public static Turn of(Assignment assignment, CaseWork work) {
      Author rater = assignment.rater();
      return new Turn(
          assignment,
          work.subject(),
          RaterProgress.of(work, rater, Optional.of(assignment)),
          Completion.of(work, rater, assignment.task(), assignment.lanes()));
    }

    /** Whether all that is left is to submit it. */
    public boolean awaitsSubmission() {
      return assignment.unsubmitted() && completion.isEnough();
    }
  }

  private final Map<CaseId, Row> rows = new LinkedHashMap<>();
  private final List<Assignment> assignments;
  private final Roster roster;
  private final List<Column> columns;

  private Grid(List<CaseWork> cases, List<Assignment> assignments) {
    this.assignments = assignments;
    roster =
        new Roster(
            Stream.concat(
                assignments.stream().map(Assignment::rater),
                cases.stream()
                    .flatMap(work -> work.withoutSlips().ratings().stream().map(Work::author))),
            author -> !author.is(Reference.CONSENSUS));
    Map<CaseId, List<Assignment>> byCase =
        assignments.stream().collect(groupingBy(Assignment::caseId));
    for (CaseWork work : cases) {
      CaseId id = work.subject().id();
      rows.put(id, row(work, byCase.getOrDefault(id, List.of())));
    }
    columns = IntStream.range(0, roster.authors().size()).mapToObj(this::column).toList();
  }

  public static Grid of(Store store) {
    return new Grid(store.work().byPeople(), store.assignments().all());
  }

  /** In the natural order of their labels. */
  public List<Row> rows() {
    return List.copyOf(rows.values());
  }

  public List<CaseWork> cases() {
    return rows.values().stream().map(Row::work).toList();
  }

  public List<Column> columns() {
    return columns;
  }

  public List<Assignment> assignments() {
    return assignments;
  }

  Optional<Column> columnOf(Author rater) {
    return roster.placeOf(rater).stream().mapToObj(columns::get).findFirst();
  }

  /** All that the rater has been assigned, in their order. */
  public List<Turn> queueOf(Author rater) {
    OptionalInt place = roster.placeOf(rater);
    return assignments.stream()
        .filter(each -> roster.placeOf(each.rater()).equals(place))
        .flatMap(
            each -> Stream.ofNullable(rows.get(each.caseId())).map(row -> Turn.of(each, row.work)))
        .toList();
  }

  private Row row(CaseWork work, List<Assignment> assigned) {
    Map<Integer, Assignment> tasks = byPlace(assigned, Assignment::rater);
    Set<Integer> raters = new HashSet<>(tasks.keySet());
    raters.addAll(byPlace(work.withoutSlips().ratings(), Work::author).keySet());
    List<Author> authors = roster.authors();
    return new Row(
        work,
        IntStream.range(0, authors.size())
            .mapToObj(
                place ->
                    raters.contains(place)
                        ? RaterProgress.of(
                            work, authors.get(place), Optional.ofNullable(tasks.get(place)))
                        : RaterProgress.NONE)
            .toList());
  }

  private <T> Map<Integer, T> byPlace(List<T> things, Function<T, Author> author) {
    Map<Integer, T> placed = new HashMap<>();
    for (T each : things) {
      roster.placeOf(author.apply(each)).ifPresent(place -> placed.put(place, each));
    }
    return placed;
  }

  private Column column(int index) {
    List<RaterProgress> own =
        rows.values().stream()
            .map(row -> row.standings.get(index))
            .filter(each -> each != RaterProgress.NONE)
            .toList();
    int finished = (int) own.stream().filter(RaterProgress::isFinished).count();
    return new Column(index, roster.authors().get(index), own.size(), finished);
  }
}
