package org.preceptor.app.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.store.domain.BadInputException;

@Timeout(50)
class JobRunnerTest {
  @TempDir Path temp;
  private final Cancellation cancellation = new Cancellation();

  @Test
  void theChildIsToldNotToPhoneHomeAndARefusalLeavesNoFolder() {
    assertThatThrownBy(() -> run(MisbehavingChild.Telling.class, progress -> {}))
        .isInstanceOf(BadInputException.class)
        .hasMessage("true true");
    assertThat(jobs()).isEmptyDirectory();
  }

  @Test
  void aChildThatIgnoresCancellingIsKilled() {
    List<Long> children = new ArrayList<>();
    Consumer<Progress> cancelling =
        progress -> {
          if (progress.fraction() > 0) {
            children.add(Long.valueOf(progress.activity()));
            cancellation.request();
          }
        };

    assertThatThrownBy(() -> run(MisbehavingChild.Deaf.class, cancelling))
        .isInstanceOf(CancellationException.class);
    assertThat(ProcessHandle.of(children.get(0))).isEmpty();
    assertThat(jobs()).isEmptyDirectory();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aChildOfTheWindowGivesWayToIt() {
    List<Integer> niceness = new ArrayList<>();
    Consumer<Progress> looking =
        progress -> {
          if (progress.fraction() > 0) {
            niceness.addAll(List.of(nicenessOf("self"), nicenessOf(progress.activity())));
            cancellation.request();
          }
        };
    System.setProperty("preceptor.job.nice", "true");
    try {
      assertThatThrownBy(() -> run(MisbehavingChild.Deaf.class, looking))
          .isInstanceOf(CancellationException.class);
    } finally {
      System.clearProperty("preceptor.job.nice");
    }

    assertThat(niceness.get(1)).isEqualTo(Math.min(19, niceness.get(0) + 10));
  }

  private static int nicenessOf(String process) {
    String status = Assertions.contentOf(Path.of("/proc", process, "stat").toFile());
    return Integer.parseInt(status.split(" ", -1)[18]);
  }

  @Test
  void aFullHeapIsCalledLackOfMemory() {
    assertThatThrownBy(() -> run(MisbehavingChild.Greedy.class, progress -> {}))
        .isInstanceOf(JobFailedException.class)
        .hasMessageStartingWith("The job ran out of memory.");
  }

  @Test
  void aNativeCrashIsExplainedAndOnlyItsFramesAreKept() throws IOException {
    assertThatThrownBy(() -> run(MisbehavingChild.Crashing.class, progress -> {}))
        .isInstanceOf(JobFailedException.class)
        .hasMessageContainingAll("crashed", "job.log");
    JobFolder kept = new JobFolder(jobs().toFile().listFiles()[0].toPath());
    assertThat(kept.crashReport()).doesNotExist();
    assertThat(Files.readString(kept.console())).contains("A library cannot read", "Ward 4");
    assertThat(Files.readString(kept.log()))
        .contains("Native frames", "Pointer.memset")
        .doesNotContain("Ward 4", "OPT_OUT_TRACKING");
  }

  /** A name with what Java's option files and its crash reports treat specially. */
  private Path jobs() {
    return temp.resolve("Ward 4's #2 100%p").resolve("jobs");
  }

  private void run(Class<?> child, Consumer<Progress> progress) {
    new JobRunner(jobs(), new ChildCommand(child.getName()), progress, cancellation)
        .run(
            new JobOrder(new Job.ReportDevice(), Compute.automatic(), temp, Map.of()),
            new JobRunner.Observer() {});
  }
}
