package org.preceptor.app.ui.desk;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.preceptor.store.domain.Case;

class VideoIntakeTest extends OnABench {
  @Test
  void eachBadFileGetsASentenceAndTheGoodOneIsAddedAndOpened() throws Exception {
    Path text = Files.writeString(folder.resolve("notes.mp4"), "not a video");

    new VideoIntake(bench.desk)
        .add(List.of(text, bench.video("good.mp4"), folder.resolve("gone.mp4")));

    assertThat(bench.notices())
        .hasSize(3)
        .contains("Added 1 video.")
        .anyMatch(sentence -> sentence.contains("notes.mp4"))
        .anyMatch(sentence -> sentence.contains("gone.mp4"));
    assertThat(bench.desk.openCase().subject().getValue().orElseThrow().label().text())
        .isEqualTo("good");
  }

  @Test
  void addingAVideoLeavesTheRaterOnTheirCase() {
    Case open = bench.open(bench.add("mine"));

    new VideoIntake(bench.desk).add(List.of(bench.video("another.mp4")));
    bench.settle();

    assertThat(bench.desk.cases().all()).hasSize(2);
    assertThat(bench.desk.openCase().wanted().getValue()).contains(open.id());
  }
}
