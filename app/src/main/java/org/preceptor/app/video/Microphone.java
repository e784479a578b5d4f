package org.preceptor.app.video;

import javax.sound.sampled.AudioSystem;

/** Somewhere that sound comes from, for as long as it is open. */
public interface Microphone extends AutoCloseable {
  String ABSENT = "No microphone was found. Plug one in, and try again.";
  String UNAVAILABLE =
      "The microphone could not be opened. Close any program that is using it, and check that"
          + " Preceptor is allowed to use it.";

  /**
   * Opens the computer's default one.
   *
   * @throws org.preceptor.store.domain.BadInputException if there is none to be had
   */
  static Microphone open() {
    return LineMicrophone.open(AudioSystem::getTargetDataLine);
  }

  /**
   * Waits for the next moment of sound, at {@link Sound#SAMPLES_PER_SECOND}. It is empty once the
   * device has gone.
   */
  short[] read();

  @Override
  void close();
}
