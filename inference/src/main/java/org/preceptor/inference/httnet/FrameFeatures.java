package org.preceptor.inference.httnet;

import org.preceptor.inference.api.CaseInput;
import org.preceptor.inference.api.FeatureTable;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.backbone.FrameEncoder;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.train.Inputs;
import org.preceptor.inference.train.Storage;

/** Where a model's frame features come from: its own encoder, or a table that was imported. */
sealed interface FrameFeatures {
  Rate rate();

  int width();

  /** As [T, width], or refused if the input is not of the kind that the model learnt from. */
  Tensor of(CaseInput input, Monitor monitor);

  /** Features of the case's pictures. */
  record Encoded(FrameEncoder encoder, Storage storage) implements FrameFeatures {
    @Override
    public Rate rate() {
      return encoder.sampling().rate();
    }

    @Override
    public int width() {
      return encoder.width();
    }

    @Override
    public Tensor of(CaseInput input, Monitor monitor) {
      return storage.features(Inputs.footage(input), encoder, monitor);
    }
  }

  /** The rows of a table that are showing at each sample. */
  record Imported(Rate rate, int width) implements FrameFeatures {
    @Override
    public Tensor of(CaseInput input, Monitor monitor) {
      FeatureTable table = Inputs.table(input);
      if (table.columns().size() != width) {
        throw new RefusedException(
            "Its features have %d columns, but the model takes %d."
                .formatted(table.columns().size(), width));
      }
      float[] values = table.values();
      float[] sampled = new float[rate.count(table.durationMicros()) * width];
      for (int sample = 0; sample < sampled.length / width; sample++) {
        int row =
            Math.min(values.length / width - 1, table.rate().sampleAt(rate.centreMicros(sample)));
        System.arraycopy(values, row * width, sampled, sample * width, width);
      }
      return Tensors.of(sampled, sampled.length / width, width);
    }
  }
}
