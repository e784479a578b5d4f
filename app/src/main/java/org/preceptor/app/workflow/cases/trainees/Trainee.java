package org.preceptor.app.workflow.cases.trainees;

import static java.util.stream.Collectors.groupingBy;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Names;

/**
 * One trainee's cases, oldest first and then those without a date.
 *
 * @param name as it is spelt on the latest of them
 */
public record Trainee(String name, List<CaseWork> cases) {
  private static final Comparator<CaseWork> BY_DATE =
      Comparator.comparing((CaseWork work) -> work.subject().date().orElse(LocalDate.MAX));

  /**
   * A project's own and, if it holds nothing but synthetic cases, the {@link SyntheticTrainees}.
   */
  public static List<Trainee> in(Project project) {
    List<CaseWork> all = project.store().work().byPeople();
    boolean sample = !all.isEmpty() && all.stream().allMatch(work -> work.subject().synthetic());
    return among(
        sample ? Stream.concat(all.stream(), SyntheticTrainees.CASES.stream()).toList() : all);
  }

  /** In the order of their names, in which letter case and punctuation make no difference. */
  public static List<Trainee> among(List<CaseWork> all) {
    return all.stream()
        .filter(work -> work.subject().trainee().isPresent())
        .sorted(BY_DATE)
        .collect(groupingBy(work -> work.subject().traineeKey().orElseThrow()))
        .values()
        .stream()
        .map(
            cases ->
                new Trainee(
                    cases.get(cases.size() - 1).subject().trainee().orElseThrow(),
                    List.copyOf(cases)))
        .sorted(Comparator.comparing(Trainee::name, Names::compareNaturally))
        .toList();
  }

  /** Their cases in sets that may share a chart, the largest first. */
  public List<Series> series() {
    List<List<CaseWork>> sets = new ArrayList<>();
    for (CaseWork work : cases) {
      sets.stream()
          .filter(set -> set.get(0).subject().isComparableWith(work.subject()))
          .findFirst()
          .ifPresentOrElse(set -> set.add(work), () -> sets.add(new ArrayList<>(List.of(work))));
    }
    return sets.stream()
        .sorted(Comparator.comparingInt(set -> -set.size()))
        .map(Series::new)
        .toList();
  }
}
