package org.preceptor.store.domain;

/** A remark pinned to a moment of the case. */
public record Comment(Time time, String text) {}
