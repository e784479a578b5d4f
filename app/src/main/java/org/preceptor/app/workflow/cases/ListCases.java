package org.preceptor.app.workflow.cases;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.preceptor.app.workflow.project.FeatureShelf;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseWork;

/** Lists a project's cases with their status. */
public final class ListCases {
  private final Store store;
  private final FeatureShelf features;

  public ListCases(Project project) {
    this.store = project.store();
    this.features = project.features();
  }

  /** In the natural order of their ids. */
  public List<CaseSummary> all() {
    return of(store.work().byPeople(), store.work().analysed(), CaseSummary.Status::of);
  }

  /** Of work that has been read already. */
  public List<CaseSummary> of(
      List<CaseWork> cases, Set<CaseId> analysed, Function<CaseWork, CaseSummary.Status> status) {
    return cases.stream()
        .map(
            work ->
                CaseSummary.of(
                    work,
                    features.duration(work),
                    analysed.contains(work.subject().id()),
                    status.apply(work)))
        .toList();
  }
}
