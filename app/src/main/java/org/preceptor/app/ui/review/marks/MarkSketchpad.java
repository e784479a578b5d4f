package org.preceptor.app.ui.review.marks;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.kit.Sketchpad;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.teaching.Sketchbook;
import org.preceptor.store.domain.timeline.TimeRange;

/** Lets the drawing tools draw on the first frame of the mark that is being edited. */
record MarkSketchpad(MarksViewModel marks, Playhead playhead) implements Sketchpad {
  /** Dragging over the picture draws a box in a lane that takes one. */
  static boolean takesDrawing(Lane lane) {
    return !lane.takesBox() && !lane.id().equals(Lane.OPERATOR);
  }

  @Override
  public Optional<TimeRange> frame() {
    return marks.editing().getValue().map(mark -> Mark.at(mark.laneLabel(), mark.start()).range());
  }

  @Override
  public void draw(UnaryOperator<Sketchbook> change) {
    marks.changeDetail(
        detail -> detail.withDrawing(change.apply(new Sketchbook(detail.drawing())).strokes()));
  }

  @Override
  public void pause() {
    playhead.pause();
    frame().ifPresent(frame -> playhead.seek(frame.start()));
  }

  /** The player takes its own clicks whenever no tool is in hand. */
  @Override
  public void playOrPause() {}
}
