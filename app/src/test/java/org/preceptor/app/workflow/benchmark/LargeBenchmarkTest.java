package org.preceptor.app.workflow.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.agreement.Counting;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.Work;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/**
 * 5,000 synthetic cases, each scored and marked by five raters. It prints the times that it takes.
 */
@Tag("slow")
class LargeBenchmarkTest {
  private static final Duration LIMIT = Duration.ofSeconds(2);
  private static final int RUNS = 3;

  @TempDir Path folder;

  @Test
  void theGridOpensAndAgreementIsComputedInUnderTwoSecondsEach() {
    try (Project project = Team.project(folder)) {
      fill(project);
    }
    try (Project project = Project.open(folder)) {
      MeasureAgreement measuring = new MeasureAgreement(project);
      List<Duration> grid =
          times(
              "grid",
              () ->
                  assertThat(Grid.of(project.store()).columns())
                      .extracting(Grid.Column::finished)
                      .containsOnly(5000));
      List<Duration> agreement =
          times(
              "agreement",
              () ->
                  assertThat(
                          measuring
                              .of(measuring.read(Optional.empty()), Counting.USUAL)
                              .phases()
                              .cases())
                      .isEqualTo(5000));

      List<CaseWork> read = measuring.read(Optional.empty());
      times("agreement, of work that the grid has read", () -> measuring.of(read, Counting.USUAL));

      assertThat(grid).allMatch(time -> time.compareTo(LIMIT) < 0);
      assertThat(agreement).allMatch(time -> time.compareTo(LIMIT) < 0);
    }
  }

  private static List<Duration> times(String name, Runnable work) {
    List<Duration> times = new ArrayList<>();
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    for (int run = 0; run < RUNS; run++) {
      long start = System.nanoTime();
      long cpu = threads.getCurrentThreadCpuTime();
      work.run();
      times.add(Duration.ofNanos(System.nanoTime() - start));
      System.out.printf(
          "%s: %d ms, of which this thread ran for %d ms%n",
          name, times.get(run).toMillis(), (threads.getCurrentThreadCpuTime() - cpu) / 1_000_000);
    }
    return times;
  }

  static void fill(Project project) {
    Random random = new Random(6);
    List<Case> cases = Team.add(project, 5000, 250);
    project
        .store()
        .inTransaction(
            () -> {
              for (Case subject : cases) {
                int skill = 2 + random.nextInt(3);
                List<Work> work = new ArrayList<>();
                for (Author rater : Team.RATERS) {
                  work.add(scored(rater, skill, random));
                  work.add(marked(rater, random));
                }
                project.store().work().revise(subject, work, Team.LEAD);
              }
              return cases;
            });
    Team.assign(project, 5, 5, false);
  }

  private static Assessment scored(Author rater, int skill, Random random) {
    Assessment assessment = Team.scored(rater, skill).withNarrative("Test text. ".repeat(30));
    for (String item : Team.OSATS.itemNames()) {
      assessment = assessment.withScore(item, Score.of(skill + random.nextInt(3) - 1));
    }
    return assessment.signed(Instant.EPOCH);
  }

  private static AuthoredTrack marked(Author rater, Random random) {
    Track track = Track.EMPTY;
    List<String> phases = Team.PROCEDURE.phaseIds();
    for (int i = 0; i < phases.size(); i++) {
      track = track.set(TimeRange.ofSeconds(300 * i + random.nextInt(30), 2400), phases.get(i));
    }
    return new AuthoredTrack(rater, track);
  }
}
