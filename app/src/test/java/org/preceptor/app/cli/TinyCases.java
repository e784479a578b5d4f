package org.preceptor.app.cli;

import java.nio.file.Path;
import java.util.List;
import org.preceptor.app.video.NumberedVideos;
import org.preceptor.app.video.VideoFile;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/** Projects with the least video that a model can be trained on. */
public final class TinyCases {
  static final Author RATER = new Author.Person("rater-a");
  static final Track TRACK =
      Track.EMPTY
          .set(TimeRange.ofSeconds(0, 3), "Preparation")
          .set(TimeRange.ofSeconds(3, 6), "CalotTriangleDissection");

  private TinyCases() {}

  /** Makes {@code case1} onwards, each of 6.04 s at 25 frames a second, labelled and assessed. */
  public static Path project(Path folder, int count) {
    try (Project project =
        Project.create(
            folder, Definitions.procedure("cholecystectomy"), Definitions.rubric("osats"))) {
      for (int number = 1; number <= count; number++) {
        Path file = NumberedVideos.write(folder.resolve("case" + number + ".mp4"), number, 151);
        Case subject =
            Case.create(
                    new CaseLabel("case" + number),
                    project.store().settings().defaultProcedure(),
                    project.store().settings().defaultRubric())
                .withParts(List.of(VideoFile.open(file).asPart()));
        project.store().cases().save(subject, RATER);
        project.store().work().save(subject.id(), new AuthoredTrack(RATER, TRACK));
        project
            .store()
            .work()
            .save(
                subject.id(),
                Assessment.blank(RATER)
                    .withScore("Time and motion", Score.of(1 + (number - 1) % 5))
                    .withOverall(Score.of(1 + (number - 1) % 5))
                    .withNarrative("This is test text."));
      }
    }
    return folder;
  }
}
