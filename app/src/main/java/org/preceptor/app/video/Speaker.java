package org.preceptor.app.video;

/** Somewhere to play sound. A sample is 16 bits for each of two channels, low byte first. */
interface Speaker extends AutoCloseable {
  int SAMPLES_PER_SECOND = 48_000;
  int SAMPLE_BYTES = 4;

  /** Plays these samples after those already queued. */
  void queue(byte[] samples);

  /** How many samples have yet to be heard. */
  int queued();

  /** Drops what has yet to be heard. */
  void flush();

  @Override
  void close();
}
