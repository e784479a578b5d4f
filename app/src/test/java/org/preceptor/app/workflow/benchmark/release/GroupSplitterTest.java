package org.preceptor.app.workflow.benchmark.release;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.benchmark.Release;
import org.preceptor.store.domain.benchmark.SplitRule;
import org.preceptor.store.domain.timeline.Time;

class GroupSplitterTest {
  @Property(tries = 200, seed = "6")
  void noTraineeOrVideoIsOnTwoSidesAndNoCaseIsLost(@ForAll long seed) {
    Random random = new Random(seed);
    List<CaseWork> cases =
        IntStream.range(0, 1 + random.nextInt(60))
            .mapToObj(
                i ->
                    work(
                        i,
                        (random.nextBoolean() ? "T. " : "t") + random.nextInt(40),
                        random.nextInt(200)))
            .toList();

    List<Release.Member> members = GroupSplitter.of(cases, SplitRule.usual(seed), false);

    assertThat(members).extracting(Release.Member::work).containsExactlyInAnyOrderElementsOf(cases);
    assertThat(members).anyMatch(each -> each.side() == Release.Side.TRAIN);
    assertThat(sides(members, each -> each.trainee().orElseThrow().replaceAll("\\D", "")))
        .allMatch(s -> s.size() == 1);
    assertThat(sides(members, each -> each.parts().get(0).fingerprint()))
        .allMatch(s -> s.size() == 1);
    assertThat(GroupSplitter.of(cases, SplitRule.usual(seed), false)).isEqualTo(members);
  }

  /** Trainee t has t cases, so that few sets of them add up. */
  @Test
  void hiGatasSizesAreMetWhereTraineesAllowAndTheSeedMatters() {
    List<CaseWork> cases = new ArrayList<>();
    IntStream.rangeClosed(1, 15)
        .forEach(
            t ->
                IntStream.range(0, t)
                    .forEach(any -> cases.add(work(cases.size(), "t" + t, cases.size()))));

    List<ReleasePlan> plans =
        LongStream.of(1, 2)
            .mapToObj(SplitRule::hiGata)
            .map(rule -> new ReleasePlan(rule, GroupSplitter.of(cases, rule, false), List.of()))
            .toList();

    assertThat(plans)
        .extracting(plan -> plan.sizes())
        .containsOnly("80 to train, 20 to validate and 20 to test");
    assertThat(plans.get(0).on(Release.Side.TEST)).isNotEqualTo(plans.get(1).on(Release.Side.TEST));
  }

  private static Collection<Set<Release.Side>> sides(
      List<Release.Member> members, Function<Case, String> tie) {
    return members.stream()
        .collect(
            groupingBy(
                each -> tie.apply(each.work().subject()), mapping(Release.Member::side, toSet())))
        .values();
  }

  private static CaseWork work(int number, String trainee, int video) {
    Case subject =
        Case.create(new CaseLabel("op" + number), Team.PROCEDURE, Team.OSATS)
            .withTrainee(trainee)
            .withParts(
                List.of(new VideoPart(Path.of("v"), "print" + video, Time.ofSeconds(60), 1, 1, 1)));
    return new CaseWork(
        subject,
        List.of(Team.marked(Team.A, 5)),
        List.of(),
        List.of(),
        List.of(),
        Optional.empty());
  }
}
