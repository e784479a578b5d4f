package org.preceptor.app.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.geometry.Bounds;
import org.junit.jupiter.api.Test;
import org.preceptor.app.home.Home;
import org.preceptor.app.video.NumberedVideos;
import org.preceptor.app.video.VideoFile;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.WorkStore;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.timeline.Attention;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/** The smallest window, on the fullest case: seven phases, a comment, a model and all its lanes. */
class RoomForTheVideoTest extends InTheWindow {
  private static final Author.Person RATER = new Author.Person("rater-a");
  private static final TimeRange WHOLE = TimeRange.ofSeconds(0, 2);

  @Test
  void thePictureKeepsItsRoomAndTheNarrativeCanGrow() throws Exception {
    launch(Optional.of(project()));
    resize(1280, 720);
    await(() -> usable("#play") && shown("#caution") && shown(".lane.remarks"));
    // At 16:9, this is 760 wide.
    assertThat(pictureHeight()).isGreaterThanOrEqualTo(428);
    assertThat(shown("#phase-cautions")).isFalse();
    click("#caution");
    await(() -> shown("#phase-cautions"));
    assertThat(text("#phase-cautions")).contains("phases-1", "The last caution.");
    click("#caution");

    click("#marks-toggle");
    await(() -> shown("#mark-lanes"));
    assertThat(pictureHeight()).as("over the further lanes").isGreaterThanOrEqualTo(320);
    click("#case-list-toggle");
    click("#why-toggle");
    await(() -> shown("#why-map") && shown("#why"));
    assertThat(pictureHeight()).as("over the Why map").isGreaterThanOrEqualTo(320);

    double resting = bounds(".narrative").getHeight();
    click("#narrative");
    await(() -> !shown(".anchors"));
    assertThat(bounds(".narrative").getHeight()).isGreaterThan(resting + 100).isGreaterThan(250);
  }

  /** That of a 16:9 picture, as large as fits. */
  private double pictureHeight() {
    Bounds room = bounds("#video");
    return Math.min(room.getHeight(), room.getWidth() * 9 / 16);
  }

  private Bounds bounds(String query) {
    return robot.lookup(query).match(InTheWindow::onScreen).query().getLayoutBounds();
  }

  private Path project() {
    new Home(folder.resolve("home")).settings().setRater(RATER);
    Procedure procedure = Definitions.procedure("cholecystectomy");
    Rubric rubric = Definitions.rubric("osats");
    try (Project project = Project.create(folder.resolve("project"), procedure, rubric)) {
      VideoFile video = VideoFile.open(NumberedVideos.write(folder.resolve("case1.mp4"), 0, 50));
      Case subject =
          Case.create(new CaseLabel("case1"), procedure, rubric).withParts(List.of(video.asPart()));
      project.store().cases().save(subject, RATER);
      WorkStore work = project.store().work();
      Track track = Track.EMPTY.set(WHOLE, "Preparation");
      Map<String, Double> phases =
          procedure.phaseIds().stream().collect(Collectors.toMap(id -> id, id -> 1.0 / 7));
      List<Mark> instruments =
          procedure.lane(Lane.INSTRUMENTS).orElseThrow().laneLabels().stream()
              .map(label -> Mark.over(label, WHOLE))
              .toList();
      work.save(
          subject.id(),
          new PhaseRun(
              new Author.Model("phases-1"),
              track,
              List.of(new Attention(WHOLE, phases, Map.of(), Map.of())),
              List.of("A long caution. ".repeat(20).strip(), "The last caution.")));
      work.save(
          subject.id(),
          Team.commented(RATER, Comment.at(Time.ZERO, Comment.Kind.STRENGTH, "Neat.")));
      for (String name : List.of("rater-b", "rater-c", "rater-d")) {
        work.save(subject.id(), new AuthoredTrack(new Author.Person(name), track));
        work.save(
            subject.id(),
            new AuthoredMarks(new Author.Person(name), new MarkSet(instruments, List.of())));
      }
      return project.folder();
    }
  }
}
