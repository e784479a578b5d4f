package org.preceptor.store.exchange.marks;

import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.MarkSet;

/** One author's marks on one case, to be written. */
public record ExportedMarks(Case subject, Author author, MarkSet marks) {}
