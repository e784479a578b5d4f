package org.preceptor.app.workflow.project.definitions;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Definition;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.Work;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.text.Plural;

/**
 * What a version of a procedure or rubric means for the work and the models made under others.
 *
 * @param cases those with work, by people or models, under a version that it does not pool with
 * @param models the names of those that are valid only for such versions
 */
public record Impact(Definition next, List<CaseWork> cases, List<String> models) {
  public Impact {
    cases = List.copyOf(cases);
    models = List.copyOf(models);
  }

  public boolean isNone() {
    return cases.isEmpty() && models.isEmpty();
  }

  /** The tracks, or the assessments, that say something. */
  public List<Work> work() {
    return cases.stream().flatMap(each -> governed(each, next)).toList();
  }

  /**
   * The phases or items that the cases have and the new version lacks, and in how many cases each
   * is used.
   */
  public Map<String, Long> lostLabels() {
    Map<String, Long> uses = new LinkedHashMap<>();
    for (CaseWork each : cases) {
      Set<String> used =
          governed(each, next).flatMap(piece -> labelsIn(piece, next)).collect(toSet());
      for (String label : next.counterpartIn(each.subject()).labels()) {
        if (!next.labels().contains(label)) {
          uses.merge(label, used.contains(label) ? 1L : 0L, Long::sum);
        }
      }
    }
    return uses;
  }

  /** The version that one of the {@link #lostLabels} belongs to. */
  public Definition versionWith(String label) {
    return cases.stream()
        .map(each -> next.counterpartIn(each.subject()))
        .filter(old -> old.labels().contains(label))
        .findFirst()
        .orElseThrow();
  }

  /** Scores cannot be carried to another scale. */
  public boolean canBeMapped() {
    return !(next instanceof Rubric rubric)
        || cases.stream().allMatch(each -> each.subject().rubric().scale().equals(rubric.scale()));
  }

  /** A sentence on the work, one on the models, and one on any signatures. */
  public List<String> sentences() {
    List<Work> work =
        work().stream()
            .filter(each -> next instanceof Rubric || each instanceof AuthoredTrack)
            .toList();
    long signed = work.stream().filter(w -> w instanceof Assessment a && a.isSigned()).count();
    List<String> sentences = new ArrayList<>();
    sentences.add(
        cases.isEmpty()
            ? "No work is affected."
            : "The work on %s cannot be pooled with %s: %s%s."
                .formatted(
                    Plural.of(cases.size(), "case"),
                    next.title(),
                    Plural.of(work.size(), next instanceof Procedure ? "track" : "assessment"),
                    signed == 0 ? "" : " (" + signed + " signed)"));
    if (signed > 0) {
      sentences.add(
          "Signed reports stay as they were signed. An assessment whose items change must be signed"
              + " again.");
    }
    if (!models.isEmpty()) {
      sentences.add("Models that will not run on it: " + String.join(", ", models) + ".");
    }
    return sentences;
  }

  /** A case's work of the kind that a definition governs, without any that is empty. */
  static Stream<Work> governed(CaseWork work, Definition definition) {
    return definition instanceof Procedure
        ? Stream.concat(
            work.tracks().stream().filter(each -> !each.track().isEmpty()),
            work.assessments().stream().filter(each -> each.debrief().namesProcedure()))
        : work.underRubric().stream();
  }

  private static Stream<String> labelsIn(Work work, Definition definition) {
    if (work instanceof Assessment scored) {
      return definition instanceof Procedure
          ? scored.debrief().autonomy().phases().keySet().stream()
          : Stream.concat(
              scored.scores().keySet().stream(),
              scored.debrief().self().scores().keySet().stream());
    }
    return work instanceof AuthoredTrack marked
        ? marked.track().segments().stream().map(Segment::phase)
        : Stream.empty();
  }
}
