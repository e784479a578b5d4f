package org.preceptor.store.domain.history;

import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.Work;

/**
 * A change to a person's track or assessment.
 *
 * @param before what its maker took to be stored
 */
public record Edit(CaseId caseId, Work before, Work work) {}
