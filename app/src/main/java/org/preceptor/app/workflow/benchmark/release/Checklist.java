package org.preceptor.app.workflow.benchmark.release;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;
import static org.preceptor.app.workflow.benchmark.release.Finding.Weight.WARNS;

import java.nio.file.Files;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.preceptor.app.workflow.benchmark.Grid;
import org.preceptor.store.agreement.Counting;
import org.preceptor.store.agreement.Disagreement;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.timeline.Time;

/** Looks through the cases of a release for what is missing or inconsistent. */
final class Checklist {
  /** A quarter of the scale on the average item, or of the labelled time. */
  private static final double WIDE_DISAGREEMENT = 0.25;

  private static final Time SLACK = Time.ofSeconds(2);

  private final List<CaseWork> cases;

  Checklist(List<CaseWork> cases) {
    this.cases = cases;
  }

  Stream<Finding> findings(Grid grid) {
    return Stream.of(identities(), videos(), reference(), raters(grid)).flatMap(each -> each);
  }

  private Stream<Finding> identities() {
    Map<String, Set<String>> spellings = new HashMap<>();
    for (CaseWork work : cases) {
      work.subject()
          .trainee()
          .ifPresent(
              name ->
                  spellings
                      .computeIfAbsent(Names.personKey(name), any -> new HashSet<>())
                      .add(Names.key(name)));
    }
    boolean anyReal = cases.stream().anyMatch(work -> !work.subject().synthetic());
    return all(
        warn(
            "The trainee is unknown, so the same person may end up on two sides",
            work -> work.subject().trainee().isEmpty()),
        warn(
            "A trainee's name is spelt in several ways, which are kept on one side",
            work ->
                work.subject()
                    .traineeKey()
                    .map(spellings::get)
                    .filter(s -> s.size() > 1)
                    .isPresent()),
        warn(
            "Synthetic cases are mixed with real ones",
            work -> anyReal && work.subject().synthetic()));
  }

  private Stream<Finding> videos() {
    Map<String, Long> uses =
        cases.stream()
            .flatMap(work -> work.subject().parts().stream())
            .collect(groupingBy(VideoPart::fingerprint, counting()));
    return all(
        warn("There is no video", work -> !work.subject().hasVideo()),
        warn("The video has gone missing", hasPart(part -> !Files.isRegularFile(part.path()))),
        warn(
            "Cases have the same video, and are kept on one side",
            hasPart(part -> uses.getOrDefault(part.fingerprint(), 0L) > 1)),
        warn(
            "Phases run past the end of the video",
            work ->
                work.subject().hasVideo()
                    && work.reference()
                        .track()
                        .end()
                        .isAfter(work.subject().duration().plus(SLACK))));
  }

  private Stream<Finding> reference() {
    return all(
        warn("No phases are marked", work -> work.reference().track().isEmpty()),
        warn(
            "An item has no score",
            work -> work.reference().scores().size() < work.subject().rubric().items().size()),
        warn("There is no narrative", work -> work.reference().narratives().isEmpty()));
  }

  private Stream<Finding> raters(Grid grid) {
    Set<CaseId> unfinished =
        grid.rows().stream()
            .filter(Grid.Row::isUnfinished)
            .map(row -> row.subject().id())
            .collect(toSet());
    Set<CaseId> disputed =
        Disagreement.among(cases, Counting.USUAL).stream()
            .filter(each -> !each.settled() && each.size() >= WIDE_DISAGREEMENT)
            .map(each -> each.subject().id())
            .collect(toSet());
    return all(
        warn("A rater has not finished", work -> unfinished.contains(work.subject().id())),
        warn(
            "The raters are far apart, and there is no consensus",
            work -> disputed.contains(work.subject().id())),
        warn("A rater has changed their work since the consensus", CaseWork::staleConsensus));
  }

  private static Predicate<CaseWork> hasPart(Predicate<VideoPart> wanted) {
    return work -> work.subject().parts().stream().anyMatch(wanted);
  }

  private List<Finding> warn(String problem, Predicate<CaseWork> affected) {
    return Finding.about(WARNS, problem, cases, affected).toList();
  }

  @SafeVarargs
  private static Stream<Finding> all(List<Finding>... findings) {
    Stream.Builder<Finding> all = Stream.builder();
    for (List<Finding> some : findings) {
      some.forEach(all);
    }
    return all.build();
  }
}
