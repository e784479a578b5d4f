package org.preceptor.app.jobs.worker;

import org.preceptor.app.jobs.Cancellation;
import org.preceptor.app.jobs.CaseFeatures;
import org.preceptor.app.jobs.CaseLabels;
import org.preceptor.app.jobs.CaseSource;
import org.preceptor.app.jobs.CaseVideo;
import org.preceptor.app.video.IndexCache;
import org.preceptor.inference.api.CaseInput;
import org.preceptor.inference.api.LabelsOnly;

/** Opens cases as the models' inputs. */
record Sources(IndexCache indexes, Cancellation cancellation) {
  VideoFootage footage(CaseVideo video) {
    return new VideoFootage(video, indexes::open, cancellation);
  }

  CaseInput open(CaseSource source) {
    if (source instanceof CaseLabels) {
      return new LabelsOnly(source.durationMicros());
    }
    return source instanceof CaseFeatures features
        ? new ImportedTable(features)
        : footage((CaseVideo) source);
  }

  /** As {@link #open}, but without the takeovers that the source was given. */
  CaseInput openTraineesPart(CaseSource source) {
    return traineesPart(open(source));
  }

  /** Of an input that {@link #open} made. */
  static CaseInput traineesPart(CaseInput input) {
    if (input instanceof VideoFootage footage) {
      return footage.traineesPart();
    }
    return input instanceof ImportedTable table ? table.traineesPart() : input;
  }
}
