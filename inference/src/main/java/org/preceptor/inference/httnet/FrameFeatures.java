package org.preceptor.inference.httnet;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.preceptor.inference.api.CaseInput;
import org.preceptor.inference.api.Causality;
import org.preceptor.inference.api.FeatureTable;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.backbone.FrameEncoder;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.train.Inputs;
import org.preceptor.inference.train.Storage;

/** Where HTT-Net's input comes from: a patch head, a pooling encoder, or an imported table. */
interface FrameFeatures {
  Rate rate();

  int width();

  /** The length of an {@link Observation}'s looks. */
  default int lookWidth() {
    return width();
  }

  /** Refused if the input is not of the kind that the model learnt from. */
  Observation observe(CaseInput input, Causality causality, Monitor monitor);

  /** The same, and if it can it shows the case's beginning, ever longer, to {@code soFar}. */
  default Observation observe(
      CaseInput input, Causality causality, Consumer<Observation> soFar, Monitor monitor) {
    return observe(input, causality, monitor);
  }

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
    public Observation observe(CaseInput input, Causality causality, Monitor monitor) {
      Tensor features = storage.features(Inputs.footage(input), encoder, monitor);
      return new Observation(features, features, List.of(), Optional.empty());
    }
  }

  /** The rows of a table that are showing at each sample. */
  record Imported(Rate rate, int width, ProcedureText procedure) implements FrameFeatures {
    @Override
    public Observation observe(CaseInput input, Causality causality, Monitor monitor) {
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
      Tensor features = Tensors.of(sampled, sampled.length / width, width);
      List<Integer> units =
          UnitColumns.presence(procedure, table.columns(), features).keySet().stream()
              .sorted()
              .toList();
      return new Observation(features, features, units, Optional.empty());
    }
  }
}
