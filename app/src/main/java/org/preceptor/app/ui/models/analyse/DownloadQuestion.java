package org.preceptor.app.ui.models.analyse;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.download.Consent;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.inference.api.Pretrained;

/**
 * Holds a job up until the user has allowed a download that it needs. A refusal cancels the job.
 */
final class DownloadQuestion implements Consent {
  private final ObjectProperty<List<Pretrained>> asked = new SimpleObjectProperty<>(List.of());
  private final Background slow;
  private CompletableFuture<Boolean> answer = new CompletableFuture<>();
  private boolean closed;

  DownloadQuestion(Background slow) {
    this.slow = slow;
  }

  /** Empty while nothing is being asked. */
  ObservableValue<List<Pretrained>> asked() {
    return asked;
  }

  @Override
  public boolean allows(List<Pretrained> weights) {
    CompletableFuture<Boolean> pending = new CompletableFuture<>();
    slow.post(() -> ask(weights, pending));
    if (!pending.join()) {
      throw new CancellationException("The download was declined.");
    }
    return true;
  }

  void answer(boolean allowed) {
    asked.set(List.of());
    answer.complete(allowed);
  }

  /** Refuses this question and any later one, since nobody is left to answer. */
  void close() {
    closed = true;
    answer(false);
  }

  private void ask(List<Pretrained> weights, CompletableFuture<Boolean> pending) {
    answer = pending;
    if (closed) {
      answer(false);
    } else {
      asked.set(weights);
    }
  }
}
