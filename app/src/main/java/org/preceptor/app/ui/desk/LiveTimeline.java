package org.preceptor.app.ui.desk;

import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.timeline.Track;

/** The phases of as much of a video as a model has watched so far. They are never stored. */
public record LiveTimeline(Case subject, String model, Track track) {}
