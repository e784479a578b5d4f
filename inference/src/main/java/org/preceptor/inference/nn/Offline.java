package org.preceptor.inference.nn;

/** Keeps DJL from reporting usage, probing a cloud metadata address or downloading libraries. */
public final class Offline {
  private Offline() {}

  /** Must run before DJL's engine or its tokenizer loads: each of them calls home as it starts. */
  public static void enforce() {
    System.setProperty("OPT_OUT_TRACKING", "true");
    System.setProperty("ai.djl.offline", "true");
  }
}
