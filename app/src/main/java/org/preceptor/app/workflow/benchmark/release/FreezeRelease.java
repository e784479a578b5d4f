package org.preceptor.app.workflow.benchmark.release;

import static java.util.stream.Collectors.toSet;
import static org.preceptor.app.workflow.benchmark.release.Finding.Weight.LEAVES_OUT;
import static org.preceptor.app.workflow.benchmark.release.Finding.Weight.STOPS;
import static org.preceptor.app.workflow.benchmark.release.Finding.Weight.WARNS;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.preceptor.app.workflow.benchmark.Grid;
import org.preceptor.app.workflow.project.CaseSelection;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.agreement.Counting;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Definition;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.benchmark.Pools;
import org.preceptor.store.domain.benchmark.Release;
import org.preceptor.store.domain.benchmark.SplitRule;
import org.preceptor.store.domain.benchmark.TestCases;

/** Plans a release, with all that is amiss in it, and freezes exactly what was planned. */
public final class FreezeRelease {
  private final Store store;

  /**
   * What to freeze.
   *
   * @param cases all of the project's, if none are named
   * @param assistedInTest whether work that began from a model's output may be tested against
   */
  public record Request(Optional<List<Case>> cases, SplitRule rule, boolean assistedInTest) {}

  public FreezeRelease(Project project) {
    this.store = project.store();
  }

  public ReleasePlan plan(Request request) {
    Grid grid = Grid.of(store);
    Counting counting = Counting.USUAL.given(grid.assignments());
    List<CaseWork> asked = CaseSelection.workOn(request.cases, grid.cases());
    List<CaseWork> offered = asked.stream().map(counting::submittedIn).toList();
    List<Finding> findings = new ArrayList<>();
    Finding.about(
            WARNS,
            "Work that has not been submitted is left out",
            asked,
            work -> !counting.submittedIn(work).equals(work))
        .forEach(findings::add);
    Finding.about(LEAVES_OUT, "Nobody has marked or scored it", offered, FreezeRelease::isBare)
        .forEach(findings::add);
    List<CaseWork> begun = offered.stream().filter(work -> !isBare(work)).toList();
    List<CaseWork> cases = pooled(pooled(begun, Case::procedure, findings), Case::rubric, findings);
    if (cases.isEmpty()) {
      findings.add(new Finding(STOPS, "No case has any work to freeze", List.of()));
      return new ReleasePlan(request.rule, List.of(), findings);
    }
    ReleasePlan split =
        new ReleasePlan(
            request.rule, GroupSplitter.of(cases, request.rule, request.assistedInTest), List.of());
    Stream.of(
            conflicts(cases),
            sizes(split),
            leaks(split, cases, request.assistedInTest),
            new Checklist(cases).findings(grid))
        .forEach(some -> some.forEach(findings::add));
    return new ReleasePlan(request.rule, split.members(), findings);
  }

  /** Refuses a plan with an {@link ReleasePlan#obstacle}, and a name that is taken. */
  public Release.Summary freeze(String name, ReleasePlan plan) {
    plan.obstacle()
        .ifPresent(
            obstacle -> {
              throw new BadInputException(obstacle.sentence() + " Nothing was frozen.");
            });
    return store.releases().freeze(name, plan.rule(), plan.members());
  }

  private static boolean isBare(CaseWork work) {
    Reference reference = work.reference();
    return reference.track().isEmpty()
        && reference.scores().isEmpty()
        && reference.overall().isEmpty()
        && reference.narratives().isEmpty()
        && reference.marks().isEmpty();
  }

  /** The largest pool of versions, with a finding for each of the others. */
  private static <D extends Definition> List<CaseWork> pooled(
      List<CaseWork> cases, Function<Case, D> definition, List<Finding> findings) {
    List<Pools.Pool<D, CaseWork>> pools = Pools.of(cases, work -> definition.apply(work.subject()));
    for (Pools.Pool<D, CaseWork> other : pools.stream().skip(1).toList()) {
      String problem =
          "It follows %s, which cannot be pooled with %s"
              .formatted(other.definition().title(), pools.get(0).definition().title());
      Finding.about(LEAVES_OUT, problem, other.members(), any -> true).forEach(findings::add);
    }
    return pools.isEmpty() ? List.of() : pools.get(0).members();
  }

  private Stream<Finding> conflicts(List<CaseWork> cases) {
    Set<CaseId> contested =
        store.versions().conflicts().stream().map(each -> each.subject().id()).collect(toSet());
    return Finding.about(
        STOPS,
        "A conflict from merging has not been settled",
        cases,
        work -> contested.contains(work.subject().id()));
  }

  private static Stream<Finding> sizes(ReleasePlan split) {
    int all = split.members().size();
    int tested = split.on(Release.Side.TEST).size();
    return Stream.concat(
        size("testing", split.rule().test().of(all), tested, all),
        size(
            "validation",
            split.rule().validation().of(all - tested),
            split.on(Release.Side.VALIDATION).size(),
            all - tested));
  }

  private static Stream<Finding> size(String purpose, int asked, int got, int available) {
    if (got == asked) {
      return Stream.empty();
    }
    if (asked >= available || got == 0) {
      String why =
          asked >= available
              ? "%d for %s, of %d, would leave no case to train on"
                  .formatted(asked, purpose, available)
              : "No case can be set aside for %s without parting a trainee's cases, or testing on work that began from a model"
                  .formatted(purpose);
      return Stream.of(new Finding(STOPS, why + ". Add cases, or ask for fewer", List.of()));
    }
    return Stream.of(
        new Finding(
            WARNS,
            "The nearest that keeps each trainee on one side is %d for %s, not %d"
                .formatted(got, purpose, asked),
            List.of()));
  }

  private Stream<Finding> leaks(ReleasePlan split, List<CaseWork> cases, boolean assistedInTest) {
    Set<CaseId> tested = split.on(Release.Side.TEST).stream().map(Case::id).collect(toSet());
    TestCases earlier = store.releases().testCases();
    return Stream.concat(
        Finding.about(
            WARNS,
            "Its phases, scores or narratives all began from a model's output, "
                + (assistedInTest ? "and it is a test case" : "so it is kept out of the test set"),
            cases,
            work ->
                GroupSplitter.leansOnAModel(work)
                    && (!assistedInTest || tested.contains(work.subject().id()))),
        Finding.about(
            WARNS,
            "A test case of an earlier release is not one here",
            cases,
            work ->
                earlier.contains(work.subject().id()) && !tested.contains(work.subject().id())));
  }
}
