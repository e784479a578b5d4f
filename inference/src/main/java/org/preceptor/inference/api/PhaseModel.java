package org.preceptor.inference.api;

/** A trained HTT-Net with its frame encoder. Closing it frees its native memory. */
public interface PhaseModel extends AutoCloseable {
  /** Recognises the phases of a case, given as the kind of input that the model learnt from. */
  PhaseFindings recognise(CaseInput input, Hindsight hindsight, Monitor monitor);

  /** Where in each picture the evidence lies for the phase found there, and for each unit. */
  HeatMaps heatMaps(Footage footage, Monitor monitor);

  @Override
  void close();
}
