package org.preceptor.app.workflow.train;

import java.util.List;
import java.util.function.Consumer;
import org.preceptor.app.jobs.CaseFeatures;
import org.preceptor.app.jobs.CaseLabels;
import org.preceptor.app.jobs.CaseSource;
import org.preceptor.app.jobs.CaseVideo;
import org.preceptor.inference.api.CaseInput;
import org.preceptor.inference.api.FeatureTable;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.LabelsOnly;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.api.Sampling;
import org.preceptor.store.features.FeatureFile;
import org.preceptor.store.features.FeatureShape;

/** A case's input with its length and shape but no content, which is all that an outline needs. */
final class StandIn {
  private StandIn() {}

  static CaseInput of(CaseSource source) {
    if (source instanceof CaseVideo video) {
      return new Video(video.caseId(), video.traineesPart().length().micros());
    }
    if (source instanceof CaseLabels) {
      return new LabelsOnly(source.durationMicros());
    }
    FeatureShape table = new FeatureFile(((CaseFeatures) source).file()).outline();
    return new Table(source.durationMicros(), new Rate(table.perSecond()), table.columns());
  }

  private record Video(String fingerprint, long durationMicros) implements Footage {
    @Override
    public void window(Sampling sampling, int first, int count, Consumer<byte[]> pictures) {
      throw new UnsupportedOperationException("A stand-in has no pictures");
    }
  }

  private record Table(long durationMicros, Rate rate, List<String> columns)
      implements FeatureTable {
    @Override
    public float[] values() {
      throw new UnsupportedOperationException("A stand-in has no values");
    }
  }
}
