package org.preceptor.app.ui.models.analyse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.inference.api.Pretrained;

class DownloadQuestionTest extends OnABench {
  private DownloadQuestion question;
  private CompletableFuture<Boolean> job;

  @BeforeEach
  void askFromAJobsThread() throws Exception {
    question = new DownloadQuestion(bench.services.slow());
    job = CompletableFuture.supplyAsync(() -> question.allows(List.of(Pretrained.MINILM)));
    bench.await(() -> !question.asked().getValue().isEmpty());
  }

  @Test
  void theJobWaitsUntilTheUserAgrees() {
    assertThat(job).isNotDone();
    question.answer(true);

    assertThat(job.join()).isTrue();
  }

  @Test
  void closingTheProjectCancelsTheWaitingJob() {
    question.close();

    assertThatThrownBy(job::join).hasCauseInstanceOf(CancellationException.class);
  }
}
