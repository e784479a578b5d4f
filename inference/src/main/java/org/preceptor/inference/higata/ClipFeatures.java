package org.preceptor.inference.higata;

import java.nio.file.Path;
import java.util.Optional;
import org.preceptor.inference.api.BaseWeights;
import org.preceptor.inference.api.CaseInput;
import org.preceptor.inference.api.FeatureTable;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.backbone.ClipEncoders;
import org.preceptor.inference.backbone.ClipMeans;
import org.preceptor.inference.backbone.FrozenEncoder;
import org.preceptor.inference.backbone.VideoEncoder;
import org.preceptor.inference.httnet.FrameEvidence;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.train.Inputs;
import org.preceptor.inference.train.Storage;

/** How a case becomes H of the paper: a feature for each clip, as [clips, width]. */
sealed interface ClipFeatures extends AutoCloseable {
  /** From the frozen clip encoder or the phase model in a folder. */
  static ClipFeatures borrowed(Path folder, Storage storage) {
    Optional<BaseWeights.Seeing> phaseModel = BaseWeights.Seeing.in(folder);
    if (phaseModel.isPresent()) {
      return new Evidence(FrameEvidence.open(phaseModel.get(), storage));
    }
    FrozenEncoder encoder = ClipEncoders.open(folder);
    return new Encoded(encoder, storage, encoder::close);
  }

  int width();

  /** How many clips there are in a second. */
  Rate rate();

  Tensor features(CaseInput input, Monitor monitor);

  @Override
  void close();

  /**
   * From the video, through the feature cache.
   *
   * @param release frees the encoder, unless it is among the model's own weights
   */
  record Encoded(VideoEncoder encoder, Storage storage, Runnable release) implements ClipFeatures {
    @Override
    public int width() {
      return encoder.width();
    }

    @Override
    public Rate rate() {
      return new Rate(encoder.sampling().rate().perSecond() / encoder.span());
    }

    @Override
    public Tensor features(CaseInput input, Monitor monitor) {
      return storage.features(Inputs.footage(input), encoder, monitor);
    }

    @Override
    public void close() {
      release.run();
    }
  }

  /** From what a phase model makes of each frame. */
  record Evidence(FrameEvidence evidence) implements ClipFeatures {
    @Override
    public int width() {
      return evidence.width();
    }

    @Override
    public Rate rate() {
      return ClipMeans.RATE;
    }

    @Override
    public Tensor features(CaseInput input, Monitor monitor) {
      return Scope.tidy(() -> evidence.of(Inputs.footage(input), monitor));
    }

    @Override
    public void close() {
      evidence.close();
    }
  }

  /** From imported features, as the mean of the rows in each four seconds. */
  record Imported(int width) implements ClipFeatures {
    @Override
    public Rate rate() {
      return ClipMeans.RATE;
    }

    @Override
    public Tensor features(CaseInput input, Monitor monitor) {
      FeatureTable table = Inputs.table(input);
      if (table.columns().size() != width) {
        throw new RefusedException(
            "These features have %d columns, but the model takes %d."
                .formatted(table.columns().size(), width));
      }
      return Scope.tidy(
          () -> {
            float[] values = table.values();
            Tensor rows = Tensors.of(values, values.length / width, width);
            return ClipMeans.of(rows, table.rate(), ClipMeans.RATE.count(table.durationMicros()));
          });
    }

    @Override
    public void close() {}
  }
}
