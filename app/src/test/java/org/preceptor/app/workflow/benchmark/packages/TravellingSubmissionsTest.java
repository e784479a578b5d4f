package org.preceptor.app.workflow.benchmark.packages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.workflow.benchmark.AssignCases;
import org.preceptor.app.workflow.benchmark.Grid;
import org.preceptor.app.workflow.benchmark.RaterProgress;
import org.preceptor.app.workflow.benchmark.SubmitWork;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.Coverage;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.LaneMarks;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.benchmark.Assignment;
import org.preceptor.store.domain.timeline.TimeRange;

class TravellingSubmissionsTest {
  @TempDir Path folder;

  @Test
  void aReportAndALaneAreDoneOnceSubmittedInWhateverOrderThePackagesCome() throws IOException {
    try (Laptops laptops = new Laptops(folder)) {
      List<Case> cases = Team.add(laptops.home, 1, 1);
      CaseId id = cases.get(0).id();
      new AssignCases(laptops.home)
          .assign(
              new AssignCases.Request(
                  cases,
                  List.of(Team.A),
                  1,
                  Assignment.Task.REPORT,
                  List.of("Events"),
                  Optional.of("Mark each bleed."),
                  1,
                  true));
      Project laptop = laptops.unpack(laptops.send(Team.A, false));
      Store store = laptop.store();
      assertThat(store.assignments().instructions()).isEqualTo("Mark each bleed.");
      Assignment duty = store.assignments().all().get(0);
      SubmitWork submitting = new SubmitWork(laptop);

      store.work().save(id, Team.scored(Team.A, 3));
      assertThatThrownBy(() -> submitting.submit(duty))
          .hasMessageContaining("Events 0:00 · Scores 7 of 7 · No narrative");
      Coverage looked =
          Coverage.of(
              new LaneLabel(Lane.EVENTS, "Bleeding"),
              Mark.Layer.FLAGS,
              List.of(TimeRange.ofSeconds(0, 60)));
      store
          .work()
          .save(id, new LaneMarks(Team.A, Lane.EVENTS, new MarkSet(List.of(), List.of(looked))));
      store.work().save(id, Team.scored(Team.A, 3).withNarrative("Steady."));
      store.assignments().setSubmitted(id, Team.A, false);
      Path begun = laptops.back(laptop, Team.A);
      submitting.submit(duty);
      Path submitted = laptops.back(laptop, Team.A);
      store.work().save(id, Team.scored(Team.A, 4).withNarrative("Steady."));
      store.assignments().setSubmitted(id, Team.A, false);
      Path reopened = laptops.back(laptop, Team.A);

      assertThat(after(laptops, begun)).isEqualTo(RaterProgress.STARTED);
      assertThat(after(laptops, begun, submitted)).isEqualTo(RaterProgress.DONE);
      assertThat(after(laptops, submitted, begun)).isEqualTo(RaterProgress.DONE);
      assertThat(after(laptops, submitted, reopened)).isEqualTo(RaterProgress.STARTED);
      assertThat(after(laptops, reopened, submitted)).isEqualTo(RaterProgress.STARTED);
    }
  }

  private static RaterProgress after(Laptops laptops, Path... packages) throws IOException {
    Project home = laptops.copyOfHome();
    Stream.of(packages).forEach(each -> Laptops.merge(home, each));
    return Grid.of(home.store()).queueOf(Team.A).get(0).standing();
  }
}
