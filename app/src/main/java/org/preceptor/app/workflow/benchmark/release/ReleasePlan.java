package org.preceptor.app.workflow.benchmark.release;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.benchmark.Release;
import org.preceptor.store.domain.benchmark.SplitRule;

/**
 * A release as it would be frozen now.
 *
 * @param findings gravest first
 */
public record ReleasePlan(SplitRule rule, List<Release.Member> members, List<Finding> findings) {
  public ReleasePlan {
    members = List.copyOf(members);
    findings = findings.stream().sorted(Comparator.comparing(Finding::weight)).toList();
  }

  public List<Case> on(Release.Side side) {
    return members.stream()
        .filter(each -> each.side() == side)
        .map(each -> each.work().subject())
        .toList();
  }

  /** What must be mended before it can be frozen. */
  public Optional<Finding> obstacle() {
    return findings.stream().filter(each -> each.weight() == Finding.Weight.STOPS).findFirst();
  }

  /** Such as "64 to train, 16 to validate and 20 to test". */
  public String sizes() {
    return sizes(side -> on(side).size());
  }

  /** The same words, for any split. */
  public static String sizes(ToIntFunction<Release.Side> size) {
    return "%d to train, %d to validate and %d to test"
        .formatted(
            size.applyAsInt(Release.Side.TRAIN),
            size.applyAsInt(Release.Side.VALIDATION),
            size.applyAsInt(Release.Side.TEST));
  }
}
