package org.preceptor.inference.api;

import java.util.List;

/** A loaded model that writes speech down. */
public interface SpeechModel extends AutoCloseable {
  /** What is said, in order. Silence and noise give nothing. */
  List<Utterance> transcribe(Sound sound, SpeechHints hints, Monitor monitor);

  @Override
  void close();
}
