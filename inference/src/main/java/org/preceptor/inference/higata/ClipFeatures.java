package org.preceptor.inference.higata;

import java.util.stream.IntStream;
import org.preceptor.inference.api.CaseInput;
import org.preceptor.inference.api.FeatureTable;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.backbone.VideoEncoder;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.train.Inputs;
import org.preceptor.inference.train.Storage;

/** How a case becomes H of the paper: a feature for each clip, as [clips, width]. */
sealed interface ClipFeatures extends AutoCloseable {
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

  /** From imported features, as the mean of the rows in each four seconds. */
  record Imported(int width) implements ClipFeatures {
    private static final Rate RATE = new Rate(0.25);

    @Override
    public Rate rate() {
      return RATE;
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
            return Tensors.concat(
                0,
                IntStream.range(0, RATE.count(table.durationMicros()))
                    .mapToObj(clip -> mean(rows, table.rate(), clip))
                    .toList());
          });
    }

    @Override
    public void close() {}

    private static Tensor mean(Tensor rows, Rate rate, int clip) {
      int first = Math.min(rows.size(0) - 1, rate.sampleAt(RATE.startMicros(clip)));
      int end = Math.min(rows.size(0), rate.sampleAt(RATE.startMicros(clip + 1)));
      return rows.slice(0, first, Math.max(first + 1, end)).mean(0);
    }
  }
}
