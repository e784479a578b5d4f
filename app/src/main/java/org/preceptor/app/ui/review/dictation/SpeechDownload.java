package org.preceptor.app.ui.review.dictation;

import java.util.List;
import org.preceptor.app.download.Consent;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.Services;
import org.preceptor.app.ui.kit.Offer;
import org.preceptor.inference.api.Pretrained;

/** Asks for the download that dictation needs, and makes it if the rater agrees. */
record SpeechDownload(Desk desk, Pretrained weights) {
  void offer() {
    desk.services()
        .notices()
        .problem(
            "Dictation needs one download from huggingface.co: %s. Your voice never leaves this computer."
                .formatted(Consent.describe(List.of(weights))),
            new Offer("Download", this::start));
  }

  /** In the videos' slot, since an analysis can hold the models' for many minutes. */
  private void start() {
    Services services = desk.services();
    if (desk.videoJob().busy().getValue()) {
      services
          .notices()
          .problem(
              "The download must wait for the work in the status bar.",
              new Offer("Download", this::start));
      return;
    }
    desk.videoJob()
        .start(
            List.of(weights)::equals,
            controls -> controls.obtain(services.weights(), List.of(weights)),
            folders ->
                services
                    .notices()
                    .goodNews(
                        "Dictation is ready. Hold "
                            + DictationControls.KEY.getName()
                            + " and speak."));
  }
}
