package org.preceptor.app.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.preceptor.app.home.Home;
import org.preceptor.app.video.NumberedVideos;
import org.preceptor.app.video.VideoFile;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.BoundingBox;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * A benchmark of the real window on 20,000 synthetic marks. It prints the clock beside processor
 * time, and judges by the latter, which does not depend on what else the machine is doing.
 */
@Tag("slow")
class ManyMarksTest extends InTheWindow {
  private static final Author.Person RATER = new Author.Person("rater-a");
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
  private static final int FRAMES = 2500;
  private static final int SCRUBS = 100;

  @Test
  void twentyThousandMarksOpenInASecondAndScrubWithoutAStall() throws Exception {
    launch(Optional.of(project()));
    resize(1280, 720);
    await(() -> usable("#play"));

    long clock = System.nanoTime();
    long processor = allThreads();
    robot.press(KeyCode.PAGE_DOWN);
    await(() -> shown(".lane.remarks") && usable("#play"));
    double opening = (allThreads() - processor) / 1e6;
    System.out.printf(
        "Opening: %.0f ms by the clock, %.0f ms of processor%n",
        (System.nanoTime() - clock) / 1e6, opening);
    robot.release(KeyCode.PAGE_DOWN);

    click("#marks-toggle");
    await(() -> shown("#mark-lanes"));
    robot.moveTo("#own-track").moveBy(-300, 0).press(MouseButton.PRIMARY);
    String before = text("#clock");
    Stalls scrubbing = new Stalls();
    for (int step = 0; step < SCRUBS; step++) {
      robot.moveBy(6, 0);
    }
    scrubbing.report("scrubbing");
    robot.release(MouseButton.PRIMARY);

    // The first also pays for showing the Notes tab.
    for (KeyCode label : List.of(KeyCode.S, KeyCode.T, KeyCode.C)) {
      Stalls marking = new Stalls();
      robot.type(KeyCode.P, label, KeyCode.DIGIT2);
      await(() -> shown("Saved") && !shown("#mark-picker"));
      marking.report("marking an event");
    }

    assertThat(text("#clock")).isNotEqualTo(before);
    assertThat(opening).isLessThan(1000);
    assertThat(scrubbing.byProcessor / 1e6).isLessThan(50);
  }

  /** The longest time between two pulses, of which there are 60 a second at best. */
  private static final class Stalls extends AnimationTimer {
    private volatile long byClock;
    private volatile long byProcessor;
    private long lastClock;
    private long lastProcessor;

    Stalls() {
      Platform.runLater(this::start);
    }

    @Override
    public void handle(long pulse) {
      long clock = System.nanoTime();
      long processor = THREADS.getCurrentThreadCpuTime();
      if (lastClock != 0) {
        byClock = Math.max(byClock, clock - lastClock);
        byProcessor = Math.max(byProcessor, processor - lastProcessor);
      }
      lastClock = clock;
      lastProcessor = processor;
    }

    void report(String activity) {
      Platform.runLater(this::stop);
      System.out.printf(
          "The longest stall in %s: %.0f ms by the clock, %.0f ms of processor%n",
          activity, byClock / 1e6, byProcessor / 1e6);
    }
  }

  /** Java's own threads: the store's, the decoder's and JavaFX's, but not the compiler's. */
  private static long allThreads() {
    return LongStream.of(THREADS.getAllThreadIds())
        .map(THREADS::getThreadCpuTime)
        .filter(time -> time > 0)
        .sum();
  }

  private Path project() {
    new Home(folder.resolve("home")).settings().setRater(RATER);
    Procedure procedure = Definitions.procedure("cholecystectomy");
    Rubric rubric = Definitions.rubric("osats");
    try (Project project = Project.create(folder.resolve("project"), procedure, rubric)) {
      for (int frames : List.of(25, FRAMES)) {
        VideoFile video =
            VideoFile.open(NumberedVideos.write(folder.resolve(frames + ".mp4"), 0, frames));
        Case subject =
            Case.create(new CaseLabel("case" + frames), procedure, rubric)
                .withParts(List.of(video.asPart()));
        project.store().cases().save(subject, RATER);
        if (frames == FRAMES) {
          project.store().work().save(subject.id(), new AuthoredMarks(RATER, marks(procedure)));
        }
      }
      return project.folder();
    }
  }

  /** Seven boxes on every frame, and an action or, on every fifth, an event. */
  private static MarkSet marks(Procedure procedure) {
    List<Mark> marks = new ArrayList<>();
    List<LaneLabel> actions = procedure.lane("actions").orElseThrow().laneLabels();
    for (int frame = 0; frame < FRAMES; frame++) {
      TimeRange range = new TimeRange(new Time(40_000L * frame), new Time(40_000L * (frame + 1)));
      BoundingBox box = new BoundingBox(frame % 50 / 100.0, 0.2, 0.3, 0.3);
      procedure
          .lane(Lane.INSTRUMENTS)
          .orElseThrow()
          .laneLabels()
          .forEach(label -> marks.add(Mark.over(label, range).withBox(box)));
      marks.add(
          frame % 5 == 0
              ? Mark.at(new LaneLabel(Lane.EVENTS, "Bleeding"), range.start())
              : Mark.over(actions.get(frame % actions.size()), range));
    }
    assertThat(marks).hasSize(20_000);
    return new MarkSet(marks, List.of());
  }
}
