package org.preceptor.app.ui.teach.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.app.workflow.teach.redact.Classroom;
import org.preceptor.app.workflow.teach.redact.Endoscopy;

class CompareViewModelTest extends OnABench {
  @Test
  void anAudienceSeesBothCasesScreened() {
    Classroom room = new Classroom(folder, bench.desk.project());
    for (int seconds : List.of(4, 5)) {
      Path video =
          Endoscopy.write(folder.resolve(seconds + ".mp4"), seconds, Endoscopy.theatre(0, 1));
      room.add("op" + seconds, video, Classroom.phase(Classroom.CALOT, 0, seconds));
    }
    CompareViewModel model = new CompareViewModel(bench.desk);
    model.reload();
    bench.settle();
    List<ComparisonShow> presented = new ArrayList<>();

    model.forAudience(presented::add);
    bench.settle();

    assertThat(presented.get(0).pair().getValue().orElseThrow().videos())
        .hasSize(2)
        .allMatch(video -> video.orElseThrow().isHidden(0));
    presented.get(0).close();
  }
}
