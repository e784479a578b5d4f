package org.preceptor.app.video;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.TargetDataLine;
import org.preceptor.inference.api.Sound;
import org.preceptor.store.domain.BadInputException;

/** A recording device, through Java Sound. */
final class LineMicrophone implements Microphone {
  private static final AudioFormat FORMAT =
      new AudioFormat(Sound.SAMPLES_PER_SECOND, 16, 1, true, false);
  private static final int A_SECOND = Sound.SAMPLES_PER_SECOND * Short.BYTES;
  private static final int A_MOMENT = A_SECOND / 20;

  /** Finds a line that can record in a format. */
  interface Lines {
    TargetDataLine find(AudioFormat format) throws LineUnavailableException;
  }

  private final TargetDataLine line;

  private LineMicrophone(TargetDataLine line) {
    this.line = line;
  }

  static Microphone open(Lines lines) {
    try {
      TargetDataLine line = lines.find(FORMAT);
      line.open(FORMAT, A_SECOND);
      line.start();
      return new LineMicrophone(line);
    } catch (IllegalArgumentException | LinkageError e) {
      throw new BadInputException(ABSENT, e);
    } catch (LineUnavailableException | SecurityException e) {
      throw new BadInputException(UNAVAILABLE, e);
    }
  }

  @Override
  public short[] read() {
    byte[] bytes = new byte[A_MOMENT];
    short[] samples = new short[Math.max(0, line.read(bytes, 0, bytes.length)) / Short.BYTES];
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().get(samples);
    return samples;
  }

  @Override
  public void close() {
    line.close();
  }
}
