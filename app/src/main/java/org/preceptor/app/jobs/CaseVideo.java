package org.preceptor.app.jobs;

import java.util.List;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.VideoPart;

/**
 * The files of one case, as they were when it was added.
 *
 * @param caseId the case's label when the job began
 */
public record CaseVideo(String caseId, List<VideoPart> parts) {
  public CaseVideo {
    parts = List.copyOf(parts);
    if (parts.isEmpty()) {
      throw new IllegalArgumentException(caseId + " has no video");
    }
  }

  public static CaseVideo of(Case subject) {
    return new CaseVideo(subject.label().text(), subject.parts());
  }

  public long durationMicros() {
    return parts.stream().mapToLong(part -> part.duration().micros()).sum();
  }
}
