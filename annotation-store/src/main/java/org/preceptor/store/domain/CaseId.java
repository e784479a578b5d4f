package org.preceptor.store.domain;

import java.util.UUID;

/** A case's identity, which survives renaming and merging. People use its {@link CaseLabel}. */
public record CaseId(UUID value) {
  public static CaseId random() {
    return new CaseId(UUID.randomUUID());
  }

  /** Reads what {@link #toString} writes. */
  public static CaseId parse(String text) {
    return new CaseId(UUID.fromString(text));
  }

  @Override
  public String toString() {
    return value.toString();
  }
}
