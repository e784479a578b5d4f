package org.preceptor.store.domain;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;
import org.preceptor.store.text.TextFile;

/** Small values for tests. */
public final class Samples {
  public static final Procedure CHOLECYSTECTOMY = Definitions.procedure("cholecystectomy");
  public static final Rubric OSATS = Definitions.rubric("osats");
  public static final Author.Person RATER_A = new Author.Person("rater-a");
  public static final Author.Person RATER_B = new Author.Person("rater-b");
  public static final String TISSUE = "Respect for tissue";
  public static final String MOTION = "Time and motion";

  private Samples() {}

  public static Case caseNamed(String label) {
    return Case.create(new CaseLabel(label), CHOLECYSTECTOMY, OSATS);
  }

  public static Segment segment(String phase, double start, double end) {
    return new Segment(phase, TimeRange.ofSeconds(start, end));
  }

  public static Track track(Segment... segments) {
    return new Track(List.of(segments));
  }

  public static TextFile file(String name, String text) {
    return TextFile.decode(name, text.getBytes(StandardCharsets.UTF_8));
  }
}
