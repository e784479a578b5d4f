package org.preceptor.app.ui.teach.redact;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.app.workflow.teach.redact.Classroom;
import org.preceptor.app.workflow.teach.redact.Endoscopy;
import org.preceptor.app.workflow.teach.redact.RedactedVideos;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.timeline.TimeRange;

class RedactViewModelTest extends OnABench {
  @Test
  void aStretchThatIsFoundIsHiddenUntilItIsKeptAndCanBeHiddenAgain() {
    Path video = Endoscopy.write(folder.resolve("one.mp4"), 5, Endoscopy.theatre(0, 1));
    Case subject = new Classroom(folder, bench.desk.project()).add("one", video);
    RedactedVideos videos = new RedactedVideos(bench.desk.project());
    RedactViewModel model = new RedactViewModel(bench.desk);
    model.subject().set(subject);
    bench.settle();
    assertThat(model.screening().getValue()).isEmpty();

    model.screen();
    bench.settle();
    Redaction found = model.screening().getValue().orElseThrow().hidden();
    assertThat(found).isEqualTo(Redaction.blanking(TimeRange.ofSeconds(0, 2.1)));

    model.keep(found);
    bench.settle();
    assertThat(videos.hiddenSoFar(subject)).isEqualTo(Redaction.NONE);

    model.hideAgain(found);
    bench.settle();
    assertThat(videos.hiddenSoFar(subject)).isEqualTo(found);
  }
}
