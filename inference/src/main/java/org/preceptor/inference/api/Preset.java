package org.preceptor.inference.api;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;

/** A named set of training settings. */
public enum Preset {
  /** Freezes pretrained encoders and trains on their cached features. */
  QUICK,
  /** Trains small networks from nothing, and so needs no download. */
  TINY;

  /** The name used in files and on the command line. */
  @JsonValue
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The pretrained weights that must be on this machine before training starts. */
  public List<Pretrained> needs() {
    return switch (this) {
      case QUICK -> List.of(Pretrained.DINOV2_SMALL, Pretrained.MINILM);
      case TINY -> List.of();
    };
  }
}
