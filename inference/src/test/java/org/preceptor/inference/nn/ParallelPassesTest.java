package org.preceptor.inference.nn;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ParallelPassesTest {
  private final int threadsBefore = Torch.threads();
  private final List<String> results = new ArrayList<>();

  @BeforeEach
  void useTwoThreads() {
    Torch.useThreads(2);
  }

  @AfterEach
  void restoreThreads() {
    Torch.useThreads(threadsBefore);
  }

  @Test
  void passesRunSideBySideOnAThreadEachAndAreHandedOverInOrder() {
    CountDownLatch secondHasRun = new CountDownLatch(1);
    try (ParallelPasses<String> passes = new ParallelPasses<>(results::add)) {
      passes.start(() -> secondHasRun.await(30, SECONDS) ? "first on " + Torch.threads() : "alone");
      passes.start(
          () -> {
            secondHasRun.countDown();
            return "second on " + Torch.threads();
          });
      passes.finish();
    }

    assertThat(results).containsExactly("first on 1", "second on 1");
    assertThat(Torch.threads()).isEqualTo(2);
  }

  @Test
  void aFailureArrivesOnceTheOtherPassesHaveEnded() {
    AtomicBoolean ended = new AtomicBoolean();

    assertThatThrownBy(
            () -> {
              try (ParallelPasses<String> passes = new ParallelPasses<>(results::add)) {
                passes.start(
                    () -> {
                      throw new IllegalStateException("No memory.");
                    });
                passes.start(
                    () -> {
                      Thread.sleep(100);
                      ended.set(true);
                      return "late";
                    });
                passes.finish();
              }
            })
        .isExactlyInstanceOf(IllegalStateException.class)
        .hasRootCauseMessage("No memory.");
    assertThat(ended).isTrue();
    assertThat(results).isEmpty();
  }
}
