package org.preceptor.app.workflow.model;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Random;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Names;

/** Chooses the cases that check a model instead of teaching it. */
final class HoldOut {
  private static final double SHARE = 0.2;

  private HoldOut() {}

  /**
   * About a fifth of the cases, in their order. A trainee's cases stay together, since a model can
   * learn to recognise a person, unless that would hold out more than half.
   */
  static List<Case> from(List<Case> cases, long seed) {
    if (cases.size() < TrainingPlan.CASES_FOR_A_CHECK) {
      return List.of();
    }
    int target = (int) Math.round(cases.size() * SHARE);
    List<List<Case>> byTrainee =
        new ArrayList<>(
            cases.stream()
                .collect(groupingBy(HoldOut::person, LinkedHashMap::new, toList()))
                .values());
    List<Case> held = nearest(byTrainee, target, seed);
    if (held.size() > cases.size() / 2) {
      held = nearest(cases.stream().map(List::of).toList(), target, seed);
    }
    return cases.stream().filter(held::contains).toList();
  }

  /** Equal for the cases of one trainee. A case with no trainee stands alone. */
  static String person(Case subject) {
    return subject.trainee().map(Names::key).orElse(subject.id().toString());
  }

  /** At least one group, and as near to {@code target} cases as one pass in random order gets. */
  private static List<Case> nearest(List<List<Case>> groups, int target, long seed) {
    List<List<Case>> shuffled = new ArrayList<>(groups);
    Collections.shuffle(shuffled, new Random(seed));
    List<Case> held = new ArrayList<>();
    for (List<Case> group : shuffled) {
      if (Math.abs(held.size() + group.size() - target) < Math.abs(held.size() - target)) {
        held.addAll(group);
      }
    }
    return held.isEmpty() ? Collections.min(shuffled, Comparator.comparing(List::size)) : held;
  }
}
