package org.preceptor.app.workflow.review.dictation;

import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.store.domain.BadInputException;

/** Chooses the model that writes speech down. */
public final class SpeechWeights {
  /** The language that is expected unless another is named. */
  public static final String LANGUAGE = "en";

  private SpeechWeights() {}

  /** The quick one, unless the user has fetched the more accurate one. */
  public static Pretrained usual(PretrainedWeights weights) {
    return weights.stock(Pretrained.WHISPER_SMALL).folder().isPresent()
        ? Pretrained.WHISPER_SMALL
        : Pretrained.WHISPER_BASE;
  }

  /** The one that a user named. */
  public static Pretrained named(String name) {
    Pretrained model = PretrainedWeights.named(name);
    if (model.family() != Pretrained.Family.WHISPER) {
      throw new BadInputException(
          model.repository()
              + " does not write down speech. Choose whisper-base or whisper-small.");
    }
    return model;
  }
}
