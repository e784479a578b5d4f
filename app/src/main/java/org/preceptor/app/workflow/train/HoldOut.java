package org.preceptor.app.workflow.train;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import org.preceptor.app.workflow.models.SeenCases;
import org.preceptor.store.domain.Case;

/** Chooses the cases that check a model instead of teaching it. */
public final class HoldOut {
  private static final double SHARE = 0.2;

  private static final int USUAL_FOLDS = 3;

  private HoldOut() {}

  /**
   * About a fifth of the cases, in their order. A trainee's cases stay together, since a model can
   * learn to recognise a person, unless that would hold out more than half.
   *
   * @param earlier models that the new one builds on or will be compared with. The cases that
   *     checked them are taken first, and those that taught them last.
   */
  static List<Case> from(List<Case> cases, long seed, List<SeenCases> earlier) {
    if (cases.size() < TrainingPlan.CASES_FOR_A_CHECK) {
      return List.of();
    }
    int target = (int) Math.round(cases.size() * SHARE);
    Comparator<List<Case>> order =
        Comparator.comparing((List<Case> group) -> any(group, earlier, SeenCases::learntFrom))
            .thenComparing(group -> !any(group, earlier, SeenCases::wasCheckedOn));
    List<Case> held = nearest(shuffled(byTrainee(cases), seed, order), target);
    if (held.size() > cases.size() / 2) {
      held = nearest(shuffled(singly(cases), seed, order), target);
    }
    return cases.stream().filter(held::contains).toList();
  }

  /** How many rounds of cross-validation a run gets unasked: some if it has too few to hold out. */
  static int usualFolds(int cases) {
    return cases >= USUAL_FOLDS && cases < TrainingPlan.CASES_FOR_A_CHECK ? USUAL_FOLDS : 0;
  }

  /**
   * Deals the cases into groups of about equal size. A trainee's stay together unless there is only
   * one trainee, so with few trainees there are fewer groups.
   */
  static List<List<Case>> folds(List<Case> cases, int count, long seed) {
    List<List<Case>> groups = byTrainee(cases).size() > 1 ? byTrainee(cases) : singly(cases);
    List<List<Case>> folds = new ArrayList<>();
    for (List<Case> group : shuffled(groups, seed, Comparator.comparing(each -> -each.size()))) {
      if (folds.size() < count) {
        folds.add(new ArrayList<>(group));
      } else if (count > 0) {
        Collections.min(folds, Comparator.comparing(List::size)).addAll(group);
      }
    }
    return folds;
  }

  /** Equal for the cases of one trainee. A case with no trainee stands alone. */
  public static String person(Case subject) {
    return subject.traineeKey().orElse(subject.id().toString());
  }

  private static List<List<Case>> byTrainee(List<Case> cases) {
    return List.copyOf(
        cases.stream().collect(groupingBy(HoldOut::person, LinkedHashMap::new, toList())).values());
  }

  private static List<List<Case>> singly(List<Case> cases) {
    return cases.stream().map(List::of).toList();
  }

  private static boolean any(
      List<Case> group, List<SeenCases> models, BiPredicate<SeenCases, Case> met) {
    return group.stream().anyMatch(one -> models.stream().anyMatch(model -> met.test(model, one)));
  }

  /** In the order given, with ties broken by chance. */
  private static List<List<Case>> shuffled(
      List<List<Case>> groups, long seed, Comparator<List<Case>> order) {
    List<List<Case>> shuffled = new ArrayList<>(groups);
    Collections.shuffle(shuffled, new Random(seed));
    shuffled.sort(order);
    return shuffled;
  }

  /** At least one group, and as near to {@code target} cases as one pass gets. */
  private static List<Case> nearest(List<List<Case>> groups, int target) {
    List<Case> held = new ArrayList<>();
    for (List<Case> group : groups) {
      if (Math.abs(held.size() + group.size() - target) < Math.abs(held.size() - target)) {
        held.addAll(group);
      }
    }
    return held.isEmpty() ? Collections.min(groups, Comparator.comparing(List::size)) : held;
  }
}
