package org.preceptor.inference.api;

/** A trained HTT-Net with its frame encoder. Closing it frees its native memory. */
public interface PhaseModel extends AutoCloseable {
  /** Recognises the phases of a case, given as the kind of input that the model learnt from. */
  PhaseFindings recognise(CaseInput input, Causality causality, Monitor monitor);

  /** The patch head's maps for each frame's phase and each taught unit. Refused if it has none. */
  HeatMaps heatMaps(Footage footage, Monitor monitor);

  @Override
  void close();
}
