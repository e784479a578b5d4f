package org.preceptor.store.domain;

/** A verdict on a goal from the trainee's previous signed case, whose words it keeps. */
public record CarriedGoal(String text, boolean met) {}
