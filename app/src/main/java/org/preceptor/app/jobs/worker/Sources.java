package org.preceptor.app.jobs.worker;

import org.preceptor.app.jobs.Cancellation;
import org.preceptor.app.jobs.CaseFeatures;
import org.preceptor.app.jobs.CaseSource;
import org.preceptor.app.jobs.CaseVideo;
import org.preceptor.inference.api.CaseInput;

/** Opens cases as the models' inputs. */
record Sources(Cancellation cancellation) {
  CaseInput open(CaseSource source) {
    return source instanceof CaseFeatures features
        ? new ImportedTable(features)
        : new VideoFootage((CaseVideo) source, cancellation);
  }

  /** As {@link #open}, but without the takeovers that a video was given. */
  CaseInput openTraineesPart(CaseSource source) {
    CaseInput input = open(source);
    return input instanceof VideoFootage footage ? footage.traineesPart() : input;
  }
}
