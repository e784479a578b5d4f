package org.preceptor.store.domain.history;

import java.util.Optional;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CurvePoint;

/**
 * One of a trainee's earlier cases, as a later report's learning curve showed it.
 *
 * @param point absent once that case has been purged, which is the only change that a seal allows
 */
public record EarlierCase(CaseId id, Optional<CurvePoint> point) {}
