package org.preceptor.inference.api;

import java.util.List;

/** A trained HTT-Net with its frame encoder. Closing it frees its native memory. */
public interface PhaseModel extends AutoCloseable {
  /** Divides the footage into segments that are in order and cover all of it. */
  List<PredictedSegment> recognise(Footage footage, Monitor monitor);

  @Override
  void close();
}
