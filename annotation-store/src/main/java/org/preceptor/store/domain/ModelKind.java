package org.preceptor.store.domain;

/** What a model produces. A procedure has one current model of each kind. */
public enum ModelKind {
  PHASES,
  REPORTS,
  ENCODER
}
