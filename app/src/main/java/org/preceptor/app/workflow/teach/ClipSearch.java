package org.preceptor.app.workflow.teach;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.WorkStore;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.teaching.Clip;

/** Finds clips across the cases that have video, as those were when the search was opened. */
public final class ClipSearch {
  /**
   * A clip, and where it comes from.
   *
   * @param draft whether its phase or its mark is a model's word alone
   */
  public record Found(Case subject, Clip clip, OptionalDouble score, boolean draft) {}

  private final List<CaseWork> cases;

  /** Reads the project. */
  public ClipSearch(Project project) {
    WorkStore work = project.store().work();
    Set<CaseId> analysed = work.analysed();
    cases =
        work.byPeople().stream()
            .filter(each -> each.subject().hasVideo())
            .map(
                each ->
                    analysed.contains(each.subject().id()) ? work.on(each.subject().id()) : each)
            .toList();
  }

  /** The names of the phases that can be searched for. */
  public List<String> phases() {
    return cases.stream()
        .flatMap(work -> work.subject().procedure().phases().stream())
        .map(Phase::name)
        .distinct()
        .toList();
  }

  /** The rubrics that the cases are scored with. */
  public List<Rubric> rubrics() {
    return cases.stream().map(work -> work.subject().rubric()).distinct().toList();
  }

  /**
   * In the order of the cases, and then of time.
   *
   * @throws BadInputException if it names a phase or an item that no case has
   */
  public List<Found> find(ClipQuery query) {
    if (!cases.isEmpty()
        && cases.stream()
            .flatMap(work -> work.subject().procedure().phases().stream())
            .noneMatch(query::admits)) {
      throw new BadInputException(
          "No case with video has a phase \"%s\". The phases are: %s."
              .formatted(query.phase().orElse(""), String.join(", ", phases())));
    }
    if (!cases.isEmpty() && rubrics().stream().allMatch(rubric -> query.itemIn(rubric).isEmpty())) {
      throw new BadInputException(
          "No case with video is scored on \"%s\". The items are: %s."
              .formatted(query.item().orElse(""), String.join(", ", rubrics().get(0).itemNames())));
    }
    List<Found> found = new ArrayList<>();
    for (CaseWork work : cases) {
      OptionalDouble score = query.scoreOf(work);
      if (query.admits(score)) {
        new CaseClips(work, query, score).found().forEach(found::add);
      }
    }
    return found;
  }
}
