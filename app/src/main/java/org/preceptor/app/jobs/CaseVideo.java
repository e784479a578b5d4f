package org.preceptor.app.jobs;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * The files of one case, as they were when it was added.
 *
 * @param caseId the case's label when the job began
 */
public record CaseVideo(String caseId, List<VideoPart> parts, List<TimeRange> takeovers)
    implements CaseSource {
  public CaseVideo {
    parts = List.copyOf(parts);
    takeovers = List.copyOf(takeovers);
    if (parts.isEmpty()) {
      throw new IllegalArgumentException(caseId + " has no video");
    }
  }

  public static CaseVideo of(Case subject) {
    return new CaseVideo(subject.label().text(), subject.parts(), List.of());
  }

  public CaseVideo withTakeovers(List<TimeRange> ranges) {
    return new CaseVideo(caseId, parts, ranges);
  }

  /** One for all its parts, in order. */
  public String fingerprint() {
    String all = parts.stream().map(VideoPart::fingerprint).collect(Collectors.joining(" "));
    return UUID.nameUUIDFromBytes(all.getBytes(StandardCharsets.UTF_8)).toString();
  }

  /** The pixels of all its frames. */
  public double pixels() {
    return parts.stream()
        .mapToDouble(part -> (double) part.frameCount() * part.width() * part.height())
        .sum();
  }

  @Override
  public long durationMicros() {
    return parts.stream().mapToLong(part -> part.duration().micros()).sum();
  }
}
