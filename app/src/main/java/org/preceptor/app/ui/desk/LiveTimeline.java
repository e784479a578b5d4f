package org.preceptor.app.ui.desk;

import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.timeline.Track;

/** The phases of as much of a video as a model has watched so far. They are never stored. */
public record LiveTimeline(CaseId subject, String model, Track track) {}
