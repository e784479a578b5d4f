package org.preceptor.store.agreement;

import static org.preceptor.store.agreement.MarkAgreement.TOLERANCE;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Collectors;
import org.preceptor.store.domain.Coverage;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.TimeSet;

/** Adds up, case by case, how each two raters marked one label. */
final class MarkTally {
  private final LaneLabel what;
  private final RaterPairs tables = new RaterPairs();
  private int cases;
  private double seconds;
  private boolean hasStretches;
  private int moments;
  private int matched;

  /** What one rater says of the label on one case. */
  private record Account(int rater, TimeSet looked, TimeSet stretches, List<Time> moments) {
    static Account of(int rater, MarkSet all, LaneLabel what) {
      Map<Boolean, List<Mark>> byLasting =
          all.marks().stream()
              .filter(mark -> mark.laneLabel().equals(what))
              .collect(Collectors.partitioningBy(mark -> mark.end().isPresent()));
      List<Coverage> looked =
          all.coverage().stream().filter(each -> each.laneLabel().equals(what)).toList();
      return new Account(
          rater,
          new TimeSet(looked.stream().flatMap(each -> each.ranges().stream()).toList()),
          new MarkSet(byLasting.getOrDefault(true, List.of()), looked).presence(what).present(),
          byLasting.getOrDefault(false, List.of()).stream().map(Mark::start).distinct().toList());
    }

    List<Time> momentsIn(TimeSet time) {
      return moments.stream().filter(time::contains).toList();
    }

    boolean hasAStretchNear(Time moment) {
      return stretches.overlaps(
          new TimeRange(moment.minus(TOLERANCE.min(moment)), moment.plus(TOLERANCE)));
    }
  }

  MarkTally(LaneLabel what) {
    this.what = what;
  }

  /** Takes one case's marks, by each rater's place in the panel. */
  void add(SortedMap<Integer, MarkSet> marks) {
    List<Account> accounts =
        marks.entrySet().stream()
            .map(each -> Account.of(each.getKey(), each.getValue(), what))
            .toList();
    double before = seconds;
    for (int i = 0; i < accounts.size(); i++) {
      for (Account other : accounts.subList(i + 1, accounts.size())) {
        TimeSet shared = accounts.get(i).looked.within(other.looked);
        seconds += shared.length().seconds();
        addStretches(accounts.get(i), other, shared);
        addMoments(accounts.get(i), other, shared);
      }
    }
    cases += seconds > before ? 1 : 0;
  }

  Optional<MarkAgreement> agreement() {
    Statistic kappa =
        hasStretches
            ? tables.kappa(CrossTable.Distance.NOMINAL)
            : new Statistic.Undefined("no stretch is marked");
    return Optional.of(new MarkAgreement(what, cases, seconds, kappa, moments, matched))
        .filter(any -> hasStretches || moments > 0);
  }

  private void addStretches(Account one, Account other, TimeSet shared) {
    TimeSet first = one.stretches.within(shared);
    TimeSet second = other.stretches.within(shared);
    Time both = first.within(second).length();
    Time onlySecond = second.length().minus(both);
    CrossTable table = tables.of(one.rater, other.rater);
    table.add(1, 1, both.seconds());
    table.add(1, 0, first.length().minus(both).seconds());
    table.add(0, 1, onlySecond.seconds());
    table.add(0, 0, shared.length().minus(first.length()).minus(onlySecond).seconds());
    hasStretches |= !first.ranges().isEmpty() || !second.ranges().isEmpty();
  }

  /**
   * Pairing the earliest two that are near enough gives the most pairs, since all lie on one line.
   * A moment that is left over still matches where the other saw the same thing as a stretch.
   */
  private void addMoments(Account one, Account other, TimeSet shared) {
    Deque<Time> first = new ArrayDeque<>(one.momentsIn(shared));
    Deque<Time> second = new ArrayDeque<>(other.momentsIn(shared));
    moments += first.size() + second.size();
    while (!first.isEmpty() || !second.isEmpty()) {
      if (comesAlone(first, second)) {
        matched += other.hasAStretchNear(first.remove()) ? 1 : 0;
      } else if (comesAlone(second, first)) {
        matched += one.hasAStretchNear(second.remove()) ? 1 : 0;
      } else {
        first.remove();
        second.remove();
        matched += 2;
      }
    }
  }

  private static boolean comesAlone(Deque<Time> own, Deque<Time> others) {
    return !own.isEmpty()
        && (others.isEmpty() || own.element().plus(TOLERANCE).isBefore(others.element()));
  }
}
