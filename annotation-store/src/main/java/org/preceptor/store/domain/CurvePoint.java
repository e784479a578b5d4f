package org.preceptor.store.domain;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * One case on a trainee's learning curve. It names nobody and no case, so a signed report can keep
 * it.
 *
 * @param total the sum of the rubric's items; none unless at least half of them were assessed
 * @param prorated whether items that were not assessed stand in the total at the others' mean
 */
public record CurvePoint(
    Optional<LocalDate> date,
    OptionalDouble total,
    boolean prorated,
    Optional<Autonomy.Level> autonomy,
    OptionalInt difficulty) {

  /** From its {@link Reference}. Of two raters' autonomy, the lesser counts. */
  public static CurvePoint of(CaseWork work) {
    int items = work.subject().rubric().items().size();
    List<Double> scores = List.copyOf(work.reference().scores().values());
    boolean enough = 2 * scores.size() >= items;
    List<Autonomy.Level> levels =
        work.assessments().stream()
            .flatMap(each -> each.debrief().autonomy().overall().stream())
            .sorted()
            .toList();
    return new CurvePoint(
        work.subject().date(),
        enough
            ? OptionalDouble.of(
                scores.stream().mapToDouble(Double::doubleValue).sum() * items / scores.size())
            : OptionalDouble.empty(),
        enough && scores.size() < items,
        levels.stream().skip(Math.max(0, levels.size() - 1) / 2).findFirst(),
        work.subject().details().difficulty());
  }
}
