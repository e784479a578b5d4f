package org.preceptor.app.workflow.review.dictation;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.store.domain.Procedure;

/** Writes down recordings as they are made, in order. It may be used from any thread. */
public interface LiveTranscriber extends AutoCloseable {
  /**
   * Starts to load the model, unless it is loaded. Returns the weights to download first, if any.
   */
  Optional<Pretrained> prepare();

  /** The words, which are empty if nobody spoke. */
  CompletableFuture<String> transcribe(VoiceRecording recording, Procedure about);

  /** Gives up whatever is unfinished, and returns at once. */
  @Override
  void close();
}
