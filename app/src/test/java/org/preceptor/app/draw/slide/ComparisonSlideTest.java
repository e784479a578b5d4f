package org.preceptor.app.draw.slide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.app.workflow.teach.redact.Classroom.CALOT;
import static org.preceptor.app.workflow.teach.redact.Classroom.CLIPPING;
import static org.preceptor.app.workflow.teach.redact.Classroom.DISSECTION;
import static org.preceptor.app.workflow.teach.redact.Classroom.PREPARATION;
import static org.preceptor.app.workflow.teach.redact.Classroom.phase;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.timeline.Alignment;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Track;

class ComparisonSlideTest {
  @Test
  void aPhaseIsOnlyInOneCaseOnlyIfTheOtherNeverHasIt() {
    DeidentifiedCase left =
        exhibit(
            "Case A",
            phase(PREPARATION, 0, 1),
            phase(CALOT, 1, 2),
            phase(CLIPPING, 2, 5),
            phase(CALOT, 5, 6),
            phase(DISSECTION, 6, 7));
    DeidentifiedCase right =
        exhibit("Case B", phase(CALOT, 0, 1), phase(CLIPPING, 1, 2), phase(DISSECTION, 2, 7));
    ComparisonSlide slide =
        new ComparisonSlide(
            left, right, Alignment.of(left.track(), right.track()), Alignment.Pacing.LOCKED);

    assertThat(slide.alignment().steps())
        .map(slide::difference)
        .containsExactly(
            "Only in Case A",
            "Both take as long",
            "Case A takes 0:02 longer",
            "Case B does this at another point",
            "Case B takes 0:04 longer");
  }

  private static DeidentifiedCase exhibit(String name, Segment... phases) {
    Track track = new Track(List.of(phases));
    return new DeidentifiedCase(
        name,
        false,
        Definitions.procedure("cholecystectomy"),
        track.end(),
        track,
        Optional.empty(),
        Optional.empty());
  }
}
