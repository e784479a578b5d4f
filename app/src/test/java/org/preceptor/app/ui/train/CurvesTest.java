package org.preceptor.app.ui.train;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.inference.api.TrainingEvent;

class CurvesTest {
  @Test
  void aResumedStageKeepsItsCurveUpToTheCheckpoint() {
    Curves curves = new Curves();

    Stream.of(
            new TrainingEvent.Began(1, "First", 5, 0),
            new TrainingEvent.Loss(1, 5, 9),
            new TrainingEvent.Began(2, "Second", 30, 0),
            new TrainingEvent.Loss(2, 10, 3),
            new TrainingEvent.Loss(2, 20, 2),
            new TrainingEvent.Began(1, "First", 5, 5),
            new TrainingEvent.Began(2, "Second", 30, 10),
            new TrainingEvent.Loss(2, 20, 2))
        .forEach(news -> curves.accept(new JobEvent.Learning(0, news)));

    assertThat(curves.shown().getValue().loss())
        .containsExactly(new Curves.Point(10, 3), new Curves.Point(20, 2));
  }
}
