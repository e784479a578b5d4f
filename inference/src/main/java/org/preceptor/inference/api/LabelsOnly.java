package org.preceptor.inference.api;

/** A case with no pictures. Its labels still teach the order and the length of things. */
public record LabelsOnly(long durationMicros) implements CaseInput {}
