package org.preceptor.app.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import org.preceptor.inference.api.Sound;
import org.preceptor.inference.api.SpeechHints;

/**
 * What was said into a microphone, for {@link Job.TakeDictation}. It travels down the child's
 * standard input as a line of JSON, so that no sound is ever on a disk.
 *
 * @param samples 16 bits each, at {@link Sound#SAMPLES_PER_SECOND}
 */
public record SpokenNote(SpeechHints hints, ByteBuffer samples) {
  public static SpokenNote of(SpeechHints hints, short[] samples) {
    ByteBuffer bytes = ByteBuffer.allocate(samples.length * Short.BYTES);
    bytes.asShortBuffer().put(samples);
    return new SpokenNote(hints, bytes);
  }

  public static SpokenNote parse(String line) throws IOException {
    return JobJson.MAPPER.readValue(line, SpokenNote.class);
  }

  public void send(OutputStream child) throws IOException {
    child.write((JobJson.MAPPER.writeValueAsString(this) + "\n").getBytes(UTF_8));
    child.flush();
  }

  public Sound sound() {
    ShortBuffer whole = samples.asShortBuffer();
    float[] scaled = new float[whole.remaining()];
    for (int i = 0; i < scaled.length; i++) {
      scaled[i] = whole.get(i) / (float) -Short.MIN_VALUE;
    }
    return Sound.of(scaled);
  }
}
