package org.preceptor.store.domain;

/** One author's marks on one case. */
public record AuthoredMarks(Author author, MarkSet marks) implements Work {}
