package org.preceptor.app.ui.desk;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.preceptor.app.download.Consent;
import org.preceptor.store.domain.BadInputException;

class JobSlotTest extends OnABench {
  private final List<String> heard = new ArrayList<>();

  private void startCancellableJob() {
    bench
        .desk
        .modelJob()
        .start(
            Consent.WITHHELD,
            controls -> {
              controls.cancellation().check();
              return "finished";
            },
            heard::add);
  }

  @Test
  void aCancelledJobEndsWithNoResultAndNoComplaint() {
    startCancellableJob();
    bench.desk.modelJob().cancel();

    assertThat(bench.notices()).isEmpty();
    assertThat(heard).isEmpty();
    assertThat(bench.desk.modelJob().busy().getValue()).isFalse();
  }

  @Test
  void aFailedJobSaysWhyAndFreesTheSlot() {
    bench
        .desk
        .modelJob()
        .<String>start(
            Consent.WITHHELD,
            controls -> {
              throw new BadInputException("There is no video.");
            },
            heard::add);

    assertThat(bench.notices()).containsExactly("There is no video.");
    startCancellableJob();
    bench.settle();
    assertThat(heard).containsExactly("finished");
  }

  @Test
  void closingWaitsForARunningJobToStop() {
    startCancellableJob();
    bench.desk.close(
        () -> heard.add("closed while busy: " + bench.desk.modelJob().busy().getValue()));
    bench.settle();

    assertThat(heard).containsExactly("closed while busy: false");
  }
}
