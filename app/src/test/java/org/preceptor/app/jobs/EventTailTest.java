package org.preceptor.app.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.preceptor.inference.api.Prediction;
import org.preceptor.inference.api.ReportDraft;

class EventTailTest {
  @Property(tries = 40, seed = "1")
  void eventsArriveWholeHoweverTheirBytesAreCut(
      @ForAll @StringLength(max = 20) String text, @ForAll @IntRange(min = 1, max = 40) int cut)
      throws IOException {
    List<JobEvent> sent =
        List.of(
            new JobEvent.ReportText("Fall ü", text + "\n"),
            new JobEvent.Report(
                "Fall ü",
                new ReportDraft(
                    text,
                    List.of(
                        new Prediction(
                            Optional.of("Flow"),
                            2.5,
                            Optional.of(new Prediction.Interval(2, 3)),
                            List.of(new Prediction.Moment(0, 4, -0.5)))),
                    true)),
            new JobEvent.Ended(JobEvent.Outcome.SUCCEEDED, ""));
    Path file = Files.createTempFile("events", ".jsonl");
    try (EventWriter writer = new EventWriter(file)) {
      sent.forEach(writer);
    }
    byte[] bytes = Files.readAllBytes(file);

    List<JobEvent> heard = new ArrayList<>();
    try (OutputStream out = Files.newOutputStream(file);
        EventTail tail = new EventTail(file)) {
      for (int from = 0; from < bytes.length; from += cut) {
        out.write(bytes, from, Math.min(cut, bytes.length - from));
        heard.addAll(tail.poll());
      }
    }
    Files.delete(file);

    assertThat(heard).isEqualTo(sent);
  }
}
