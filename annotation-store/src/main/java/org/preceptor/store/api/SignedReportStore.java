package org.preceptor.store.api;

import java.util.List;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.history.SignedReport;

/** Every version of a report that was ever signed. They go only when their case is purged. */
public interface SignedReportStore {
  /** The first to be signed comes first. */
  List<SignedReport> of(CaseId id);

  /** Keeps a report. One that is kept already stays as it is, unless it still awaits its stills. */
  void keep(SignedReport report);

  /** Seals, as its case stands, each signature that has no report: one by an earlier release. */
  void sealTheRest();
}
