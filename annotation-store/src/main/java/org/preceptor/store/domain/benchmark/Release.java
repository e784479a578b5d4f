package org.preceptor.store.domain.benchmark;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Definition;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;

/**
 * People's work on some cases as it stood when it was frozen, split for training and testing. Later
 * edits never reach it.
 *
 * @param members in the natural order of their labels, with their videos where those are now
 */
public record Release(Summary summary, List<Member> members) {
  /** A part of the split. */
  public enum Side {
    TRAIN,
    VALIDATION,
    TEST;

    /** As files and JSON spell it. */
    public String id() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** One case, with no model's output. */
  public record Member(CaseWork work, Side side) {}

  /**
   * What a list of releases shows.
   *
   * @param checksum SHA-256 of the protocol, the rule, the work and the split, and of nothing that
   *     changes when the project or its videos are moved
   */
  public record Summary(
      String name, String checksum, Instant frozenAt, SplitRule rule, Map<Side, Integer> sizes) {
    public Summary {
      sizes = Map.copyOf(sizes);
    }

    public int size(Side side) {
      return sizes.getOrDefault(side, 0);
    }
  }

  public Release {
    members = List.copyOf(members);
    if (members.isEmpty()) {
      throw new IllegalArgumentException("A release has at least one case");
    }
  }

  /** The name as it is kept. It is safe as a folder's. */
  public static String checkedName(String name) {
    String tidy = Names.checked(name, "A release's name");
    if (!tidy.matches("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} ._-]{0,59}")) {
      throw new BadInputException(
          "\"%s\" cannot name a release. Use up to 60 letters, digits, spaces, \".\", \"-\" and \"_\", such as \"v1\"."
              .formatted(name));
    }
    return tidy;
  }

  public String name() {
    return summary.name();
  }

  public List<CaseWork> on(Side side) {
    return members.stream().filter(each -> each.side == side).map(Member::work).toList();
  }

  /** The newest version among its cases, all of which pool with it. */
  public Procedure procedure() {
    return newest(Case::procedure);
  }

  /** The newest version among its cases, all of which pool with it. */
  public Rubric rubric() {
    return newest(Case::rubric);
  }

  private <D extends Definition> D newest(Function<Case, D> definition) {
    return members.stream()
        .map(each -> definition.apply(each.work.subject()))
        .max(Comparator.comparingInt(Definition::version))
        .orElseThrow();
  }
}
