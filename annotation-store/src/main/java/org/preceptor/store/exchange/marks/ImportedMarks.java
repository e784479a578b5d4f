package org.preceptor.store.exchange.marks;

import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.timeline.Time;

/**
 * What one file says about one case.
 *
 * @param lastStated the latest time that the file names, which its last row may hold beyond
 * @param countsFrames whether its times rest on a frame rate
 */
public record ImportedMarks(
    CaseLabel label, MarkSet marks, Time lastStated, boolean countsFrames) {}
