package org.preceptor.app.workflow.review.draft;

import org.preceptor.app.workflow.review.draft.FactsDraft.Source;

/** One sentence's worth of what is known. */
record DraftFact(DraftTopic topic, Source source, DraftFields fields) {}
