package org.preceptor.app.ui.train;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.inference.api.TrainingEvent;

/** What the stage that is being trained has said so far. */
final class Curves {
  /** A value at a step. */
  record Point(int step, double value) {}

  /**
   * The state of one stage.
   *
   * @param pieces how many each step is split into for want of memory
   */
  record Chart(
      String activity,
      int steps,
      List<Point> loss,
      List<Point> error,
      Optional<TrainingEvent.Sample> sample,
      int pieces) {
    static final Chart NONE = new Chart("", 1, List.of(), List.of(), Optional.empty(), 1);

    private Chart with(TrainingEvent news) {
      if (news instanceof TrainingEvent.Began began) {
        // What came after the checkpoint is about to happen again.
        return new Chart(
            began.activity(),
            began.steps(),
            upTo(began.restored(), loss),
            upTo(began.restored(), error),
            sample,
            pieces);
      }
      if (news instanceof TrainingEvent.Loss point) {
        return new Chart(
            activity, steps, plus(loss, point.step(), point.value()), error, sample, pieces);
      }
      if (news instanceof TrainingEvent.Checked point) {
        return new Chart(
            activity, steps, loss, plus(error, point.step(), point.error()), sample, pieces);
      }
      if (news instanceof TrainingEvent.Sample shown) {
        return new Chart(activity, steps, loss, error, Optional.of(shown), pieces);
      }
      return news instanceof TrainingEvent.Shrunk shrunk
          ? new Chart(activity, steps, loss, error, sample, shrunk.pieces())
          : this;
    }

    private static List<Point> upTo(int step, List<Point> points) {
      return points.stream().filter(point -> point.step() <= step).toList();
    }

    private static List<Point> plus(List<Point> points, int step, double value) {
      return Stream.concat(points.stream(), Stream.of(new Point(step, value))).toList();
    }
  }

  private record Place(int round, int stage) {}

  private final ObjectProperty<Chart> shown = new SimpleObjectProperty<>(Chart.NONE);
  private final Map<Place, Chart> stages = new HashMap<>();
  private Place place = new Place(0, 0);

  ObservableValue<Chart> shown() {
    return shown;
  }

  void accept(JobEvent.Learning event) {
    if (event.news() instanceof TrainingEvent.Began began) {
      place = new Place(event.round(), began.stage());
    }
    Chart chart = stages.getOrDefault(place, Chart.NONE).with(event.news());
    stages.put(place, chart);
    shown.set(chart);
  }

  void clear() {
    stages.clear();
    shown.set(Chart.NONE);
  }
}
