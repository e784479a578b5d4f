package org.preceptor.app.video;

import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.preceptor.store.domain.BadInputException;

/** The computer's default sound device. */
final class LineSpeaker implements Speaker {
  private static final AudioFormat FORMAT = new AudioFormat(SAMPLES_PER_SECOND, 16, 2, true, false);
  private static final int HALF_A_SECOND = SAMPLES_PER_SECOND * SAMPLE_BYTES / 2;

  private final SourceDataLine line;

  private LineSpeaker(SourceDataLine line) {
    this.line = line;
  }

  static Speaker open() {
    try {
      SourceDataLine line = AudioSystem.getSourceDataLine(FORMAT);
      line.open(FORMAT, HALF_A_SECOND);
      line.start();
      return new LineSpeaker(line);
    } catch (LineUnavailableException | IllegalArgumentException | LinkageError e) {
      throw new BadInputException(
          "No sound device could be opened, so the video plays without sound.", e);
    }
  }

  @Override
  public void queue(byte[] samples) {
    line.write(samples, 0, samples.length);
  }

  @Override
  public int queued() {
    // The line's own position would be simpler, but platforms differ on what a flush does to it.
    return (line.getBufferSize() - line.available()) / SAMPLE_BYTES;
  }

  @Override
  public void flush() {
    line.flush();
  }

  @Override
  public void close() {
    line.flush();
    line.close();
  }
}
