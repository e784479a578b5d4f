package org.preceptor.app.workflow.benchmark.release;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.benchmark.Release;
import org.preceptor.store.domain.benchmark.SplitRule;

/**
 * Shares cases out at random, in whole groups of {@link RelatedCases}, as near to the rule as those
 * allow.
 */
final class GroupSplitter {
  private GroupSplitter() {}

  /**
   * The cases, each on its side. Unless {@code assistedInTest}, a test case goes in without any
   * work that began from a model's output, and a case that {@link #leansOnAModel} is never one.
   */
  static List<Release.Member> of(List<CaseWork> cases, SplitRule rule, boolean assistedInTest) {
    List<List<CaseWork>> left = new ArrayList<>(RelatedCases.groups(cases));
    Collections.shuffle(left, new Random(rule.seed()));
    List<CaseWork> test =
        take(
            left,
            group -> assistedInTest || group.stream().noneMatch(GroupSplitter::leansOnAModel),
            rule.test().of(cases.size()));
    List<CaseWork> validation =
        take(left, any -> true, rule.validation().of(cases.size() - test.size()));
    return Stream.of(
            members(left.stream().flatMap(List::stream), Release.Side.TRAIN),
            members(validation.stream(), Release.Side.VALIDATION),
            members(
                test.stream().map(work -> assistedInTest ? work : work.unassisted()),
                Release.Side.TEST))
        .flatMap(each -> each)
        .toList();
  }

  /**
   * Whether all of its phases, its scores or its narratives began from a model's output, or all of
   * the marks of a case that has only those.
   */
  static boolean leansOnAModel(CaseWork work) {
    Reference all = work.reference();
    Reference own = work.unassisted().reference();
    return (own.track().isEmpty() && !all.track().isEmpty())
        || (own.marks().isEmpty()
            && !all.marks().isEmpty()
            && all.track().isEmpty()
            && all.scores().isEmpty())
        || (own.scores().isEmpty() && !all.scores().isEmpty())
        || (own.narratives().isEmpty() && !all.narratives().isEmpty());
  }

  /**
   * Removes the earliest groups whose sizes add up to the target or, failing that, to the nearest
   * sum above zero that leaves something to train on.
   */
  private static List<CaseWork> take(
      List<List<CaseWork>> groups, Predicate<List<CaseWork>> eligible, int target) {
    int total = groups.stream().mapToInt(List::size).sum();
    int[] lastGroup = new int[total];
    BitSet sums = new BitSet();
    sums.set(0);
    for (int i = 0; i < groups.size() && !sums.get(target); i++) {
      int size = eligible.test(groups.get(i)) ? groups.get(i).size() : total;
      for (int sum = sums.previousSetBit(total - size - 1);
          sum >= 0;
          sum = sums.previousSetBit(sum - 1)) {
        if (!sums.get(sum + size)) {
          sums.set(sum + size);
          lastGroup[sum + size] = i;
        }
      }
    }
    int best =
        sums.stream()
            .filter(sum -> sum > 0)
            .boxed()
            .min(Comparator.comparingInt(sum -> Math.abs(sum - target)))
            .orElse(0);
    List<CaseWork> taken = new ArrayList<>();
    // A sum's last group comes after those of the sum before it, so removal shifts none of them.
    while (taken.size() < best) {
      taken.addAll(groups.remove(lastGroup[best - taken.size()]));
    }
    return taken;
  }

  private static Stream<Release.Member> members(Stream<CaseWork> cases, Release.Side side) {
    return cases.map(work -> new Release.Member(work, side));
  }
}
