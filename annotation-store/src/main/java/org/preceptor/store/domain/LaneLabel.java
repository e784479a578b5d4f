package org.preceptor.store.domain;

/** A label, as its procedure spells it, with the id of its {@link Lane}. */
public record LaneLabel(String lane, String label) {}
