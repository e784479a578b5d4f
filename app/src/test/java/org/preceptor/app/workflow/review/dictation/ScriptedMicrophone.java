package org.preceptor.app.workflow.review.dictation;

import org.preceptor.app.video.Microphone;

/** Gives some samples, and then goes away. */
public final class ScriptedMicrophone implements Microphone {
  private short[] left;

  private ScriptedMicrophone(short[] samples) {
    left = samples;
  }

  public static VoiceRecording record(short... samples) {
    VoiceRecording recording = new VoiceRecording();
    recording.record(new ScriptedMicrophone(samples), level -> {});
    return recording;
  }

  @Override
  public short[] read() {
    short[] all = left;
    left = new short[0];
    return all;
  }

  @Override
  public void close() {}
}
