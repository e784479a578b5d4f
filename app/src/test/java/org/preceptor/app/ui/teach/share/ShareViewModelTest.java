package org.preceptor.app.ui.teach.share;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.app.workflow.teach.redact.Mention;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.Lesson;
import org.preceptor.store.domain.timeline.TimeRange;

class ShareViewModelTest extends OnABench {
  @Test
  void theReviewIsOfTheTextThatWouldBeExported() {
    Clip clip =
        Clip.of(bench.add("op1").id(), TimeRange.ofSeconds(0, 1), "From op1")
            .withNotes("MRN 0000000");
    ShareViewModel model = new ShareViewModel(bench.desk);

    model.offer(Lesson.create("Clipping").adding(List.of(clip)));
    assertThat(reviewed(model)).containsExactly("op1");

    model.notes().set(true);
    assertThat(reviewed(model)).containsExactly("op1", "0000000");
  }

  private List<String> reviewed(ShareViewModel model) {
    bench.settle();
    return model.review().getValue().orElseThrow().mentions().stream().map(Mention::words).toList();
  }
}
