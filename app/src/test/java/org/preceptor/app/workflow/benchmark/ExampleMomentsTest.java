package org.preceptor.app.workflow.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.app.workflow.teach.redact.Classroom.CALOT;
import static org.preceptor.app.workflow.teach.redact.Classroom.CLIPPING;
import static org.preceptor.app.workflow.teach.redact.Classroom.PREPARATION;
import static org.preceptor.app.workflow.teach.redact.Classroom.phase;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.preceptor.app.video.NumberedVideos;
import org.preceptor.app.workflow.teach.redact.Classroom;
import org.preceptor.app.workflow.teach.redact.InAClassroom;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.benchmark.Assignment;

class ExampleMomentsTest extends InAClassroom {
  @Test
  void anExampleIsTheMiddleOfTheLongestStretchInACaseThatNobodyRates() throws IOException {
    Case rated = room.add("a-rated", 30, phase(CLIPPING, 0, 1));
    room.add(
        "exemplar",
        100,
        phase(PREPARATION, 0, 0.4),
        phase(CALOT, 0.4, 2),
        phase(PREPARATION, 2, 4));
    room.project
        .store()
        .assignments()
        .add(
            List.of(
                new Assignment(rated.id(), Classroom.RATER, Assignment.Task.PHASES, List.of())));

    ExampleMoments examples = ExampleMoments.of(room.project, rated.procedure());

    assertThat(examples.phases()).containsOnlyKeys(PREPARATION, CALOT);
    // 3 s, at 25 frames a second.
    assertThat(
            NumberedVideos.numberIn(
                ImageIO.read(new ByteArrayInputStream(examples.phases().get(PREPARATION)))))
        .isEqualTo(75);
  }
}
