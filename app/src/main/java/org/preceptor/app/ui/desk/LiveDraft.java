package org.preceptor.app.ui.desk;

import org.preceptor.store.domain.CaseId;

/** As much of a report as a model has written so far. */
public record LiveDraft(CaseId subject, String model, String text) {}
