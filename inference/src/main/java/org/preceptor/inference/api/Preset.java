package org.preceptor.inference.api;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** A named set of training settings. */
public enum Preset {
  /** Freezes pretrained encoders and trains on their cached features. */
  QUICK,
  /** Trains small networks from nothing, and so needs no download. */
  TINY,
  /** The published recipe, which trains the backbone too and wants a GPU. */
  PAPER;

  /** The name used in files and on the command line. */
  @JsonValue
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
