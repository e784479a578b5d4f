package org.preceptor.app.drill;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.preceptor.app.video.Mp4Writer;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/** One synthetic peg transfer with its ground truth, the same for a seed on every machine. */
public final class Drill {
  /** Steps of this size round a circle never bunch, so any few drills span the range of skill. */
  private static final double GOLDEN_RATIO = 0.6180339887498949;

  private final Task task;
  private final Look look;
  private final Simulation.Result result;
  private final String narrative;

  /** Simulates the drill with this number, counted from 1, in a seed's endless series. */
  public Drill(long seed, int number) {
    double skill = (new Dice(seed, 0).between(0, 1) + number * GOLDEN_RATIO) % 1;
    Dice dice = new Dice(seed, number);
    task = Task.draw(dice.fork());
    look = Look.draw(dice.fork());
    result = Simulation.run(task, new Habits(skill, dice.fork()), dice.fork());
    narrative = Narrative.of(result.conduct(), dice.fork());
  }

  /** The phase of every frame, by the ids of the {@code drill} procedure. */
  public Track track() {
    double rate = Simulation.FRAMES_PER_SECOND;
    return Track.joining(
        IntStream.range(0, scenes().size())
            .mapToObj(
                frame ->
                    new Segment(
                        scenes().get(frame).step().phaseId(),
                        TimeRange.ofSeconds(frame / rate, (frame + 1) / rate)))
            .toList());
  }

  /** What is in view and where, in the lane of the {@code drill} procedure. */
  public MarkSet marks(Procedure procedure) {
    return TrueMarks.of(scenes(), procedure);
  }

  /** Scores on the {@code osats} rubric and a narrative, all worked out from what happened. */
  public Assessment assessment() {
    return Assessment.blank(new Author.Generator())
        .withScores(Scoring.items(conduct()), Optional.of(Score.of(Scoring.overall(conduct()))))
        .withNarrative(narrative);
  }

  /**
   * Draws the drill as an MP4.
   *
   * @throws CancellationException if the thread is interrupted, leaving no file
   */
  public void film(Path file) {
    Renderer renderer = new Renderer(look);
    try (Mp4Writer writer = new Mp4Writer(file, Camera.SIZE, Simulation.FRAMES_PER_SECOND)) {
      for (Scene scene : scenes()) {
        if (Thread.currentThread().isInterrupted()) {
          throw new CancellationException("Stopped drawing " + file);
        }
        writer.write(renderer.draw(scene));
      }
      writer.finish();
    }
  }

  Task task() {
    return task;
  }

  Look look() {
    return look;
  }

  List<Scene> scenes() {
    return result.scenes();
  }

  Conduct conduct() {
    return result.conduct();
  }
}
