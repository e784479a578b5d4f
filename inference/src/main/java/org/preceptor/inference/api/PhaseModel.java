package org.preceptor.inference.api;

import java.util.List;
import java.util.function.Consumer;

/** A trained HTT-Net with its frame encoder. Closing it frees its native memory. */
public interface PhaseModel extends AutoCloseable {
  /** Recognises the phases of a case, given as the kind of input that the model learnt from. */
  default PhaseFindings recognise(CaseInput input, Causality causality, Monitor monitor) {
    return recognise(input, causality, segments -> {}, monitor);
  }

  /** The same, while {@code soFar} is now and then given the phases of what has been watched. */
  PhaseFindings recognise(
      CaseInput input,
      Causality causality,
      Consumer<List<PredictedSegment>> soFar,
      Monitor monitor);

  /** The patch head's maps for each frame's phase and each taught unit. Refused if it has none. */
  HeatMaps heatMaps(Footage footage, Monitor monitor);

  @Override
  void close();
}
