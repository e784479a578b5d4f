package org.preceptor.store.domain;

/** One author's phases for one case. */
public record AuthoredTrack(Author author, Track track) {}
