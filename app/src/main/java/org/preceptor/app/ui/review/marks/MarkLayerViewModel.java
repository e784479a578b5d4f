package org.preceptor.app.ui.review.marks;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.kit.DrawingViewModel;
import org.preceptor.app.ui.kit.Gesture;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.ui.review.assess.OwnAssessment;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.BoundingBox;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.Spot;
import org.preceptor.store.domain.Stroke;
import org.preceptor.store.domain.timeline.Time;

/** The drawings and boxes that lie on the picture, and what dragging over it makes. */
final class MarkLayerViewModel {
  /** How long a drawing stays while the video plays on. */
  private static final Time DRAWING_STAYS = Time.ofSeconds(3);

  /** What is on the picture now. */
  record Shown(List<Stroke> strokes, List<Mark> boxed) {
    boolean isEmpty() {
      return strokes.isEmpty() && boxed.isEmpty();
    }
  }

  final DrawingViewModel drawing;
  private final OptionalProperty<BoundingBox> unfinishedBox = new OptionalProperty<>();
  private final ObservableValue<List<Stroke>> strokes;
  private final MarksViewModel marks;
  private final Playhead playhead;

  MarkLayerViewModel(Desk desk, OwnAssessment own, MarksViewModel marks, Playhead playhead) {
    this.marks = marks;
    this.playhead = playhead;
    drawing = new DrawingViewModel(new MarkSketchpad(marks, playhead));
    drawing.tool().set(Optional.of(Stroke.Tool.ARROW));
    ObservableValue<Optional<CaseWork>> work = desk.openCase().work();
    strokes =
        Bindings.createObjectBinding(
            () ->
                Stream.concat(
                        own.form().getValue().stream()
                            .flatMap(form -> form.lanes().values().stream()),
                        work.getValue().stream()
                            .flatMap(open -> open.marks().stream())
                            .filter(each -> !each.author().is(desk.rater().get()))
                            .map(AuthoredMarks::marks))
                    .flatMap(each -> each.marks().stream())
                    .flatMap(mark -> mark.detail().drawing().stream())
                    .toList(),
            own.form(),
            work);
  }

  /** Everybody's, on all the case. */
  List<Stroke> strokes() {
    return strokes.getValue();
  }

  ObservableValue<Shown> shown() {
    return Bindings.createObjectBinding(
        () -> new Shown(strokesNow(), boxesNow()),
        strokes,
        playhead.position(),
        drawing.unfinished(),
        unfinishedBox,
        marks.editing(),
        marks.chosenLane());
  }

  /** What dragging does. With nothing, the picture is the player's. */
  ObservableValue<Optional<Gesture>> gesture() {
    Gesture boxing = new Boxing();
    return Bindings.createObjectBinding(
        () ->
            marks
                .editing()
                .getValue()
                .flatMap(mark -> marks.lane(mark.lane()))
                .flatMap(
                    lane ->
                        lane.takesBox()
                            ? Optional.of(boxing)
                            : drawing
                                .tool()
                                .get()
                                .filter(any -> MarkSketchpad.takesDrawing(lane))
                                .<Gesture>map(any -> drawing)),
        marks.editing(),
        drawing.tool());
  }

  private List<Stroke> strokesNow() {
    Time now = marks.now();
    Time frameEnd = playhead.frameAfter(now);
    return Stream.concat(
            strokes().stream()
                .filter(each -> !each.moment().isAfter(now) || each.moment().isBefore(frameEnd))
                .filter(each -> now.isBefore(each.moment().plus(DRAWING_STAYS))),
            drawing.unfinished().getValue().stream())
        .toList();
  }

  /** The rater's own, in the lane that they are working in. */
  private List<Mark> boxesNow() {
    Optional<Mark> edited = marks.editing().getValue();
    Time now = marks.now();
    return Stream.concat(
            marks.in(edited.map(Mark::lane).orElse(marks.chosenLane().get())).marks().stream()
                .takeWhile(mark -> !mark.start().isAfter(now))
                .filter(mark -> mark.box().isPresent() && mark.range().contains(now)),
            edited.flatMap(mark -> unfinishedBox.get().map(mark::withBox)).stream())
        .toList();
  }

  private final class Boxing implements Gesture {
    /** Smaller than this share of the picture, a drag was a click that slipped. */
    private static final double LEAST_SIDE = 0.01;

    private Spot corner = new Spot(0, 0);

    @Override
    public void press(Spot spot) {
      playhead.pause();
      corner = spot;
    }

    @Override
    public void drag(Spot spot) {
      double width = Math.abs(spot.x() - corner.x());
      double height = Math.abs(spot.y() - corner.y());
      if (Math.min(width, height) >= LEAST_SIDE) {
        unfinishedBox.put(
            BoundingBox.clipped(
                Math.min(spot.x(), corner.x()), Math.min(spot.y(), corner.y()), width, height));
      }
    }

    @Override
    public void release() {
      unfinishedBox.get().ifPresent(marks::box);
      unfinishedBox.clear();
    }
  }
}
