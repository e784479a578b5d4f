package org.preceptor.inference.api;

/** Whether a frame's phase may depend on what happens after it. */
public enum Causality {
  /** HTT-Net, which is the more accurate. */
  ALLOWED,
  /** HTT-Net-F, which gives each frame the phase that it would have given it live. */
  NONE
}
