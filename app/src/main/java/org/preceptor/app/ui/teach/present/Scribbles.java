package org.preceptor.app.ui.teach.present;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.app.draw.slide.Slide;
import org.preceptor.app.draw.slide.StrokeShapes;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.DrawingViewModel;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.ui.kit.Sketchpad;
import org.preceptor.app.ui.teach.stage.SlideLayout;
import org.preceptor.app.workflow.teach.MarkUp;
import org.preceptor.app.workflow.teach.redact.Pseudonyms;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.Stroke;
import org.preceptor.store.domain.teaching.Sketchbook;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/** What is drawn in class, on any video of a show. It is dropped at the end, unless it is kept. */
final class Scribbles implements Sketchpad {
  final BooleanProperty keep = new SimpleBooleanProperty();
  final DrawingViewModel drawing = new DrawingViewModel(this);
  private final ObjectProperty<Map<CaseId, Sketchbook>> books =
      new SimpleObjectProperty<>(Map.of());
  private final OptionalProperty<Pseudonyms> names = new OptionalProperty<>();
  private final Desk desk;
  private final Supplier<Show> show;
  private int aim;

  /** {@code show} gives whichever is on. */
  Scribbles(Desk desk, Supplier<Show> show) {
    this.desk = desk;
    this.show = show;
    desk.services().inOrder().call(() -> Pseudonyms.of(desk.project()), read -> names.put(read));
  }

  /** Chooses which of the slide's pictures is drawn on. */
  void aimAt(int picture) {
    aim = picture;
  }

  /** The scenery, with the scribbles on it. */
  ObservableValue<SlideLayout> over(ObservableValue<SlideLayout> scenery) {
    return Bindings.createObjectBinding(
        () -> {
          SlideLayout plain = scenery.getValue();
          return (clock, bounds) -> drawnOn(plain.at(clock, bounds), clock);
        },
        scenery,
        books,
        names,
        drawing.unfinished());
  }

  /** Adds them to their cases' drawings, if they are to be kept. */
  void finish() {
    if (keep.get()) {
      books
          .get()
          .forEach(
              (id, book) -> {
                MarkUp markUp = new MarkUp(desk.project(), id, desk.rater().get());
                desk.services()
                    .inOrder()
                    .run(
                        () ->
                            markUp.draw(
                                stored ->
                                    new Sketchbook(
                                        Stream.concat(
                                                stored.strokes().stream(), book.strokes().stream())
                                            .toList())));
              });
    }
  }

  @Override
  public Optional<TimeRange> frame() {
    return frameOf(aimed(), show.get().projector().position().getValue());
  }

  @Override
  public void draw(UnaryOperator<Sketchbook> change) {
    if (frame().isPresent()) {
      Map<CaseId, Sketchbook> changed = new HashMap<>(books.get());
      changed.put(show.get().subjects().get(aimed()), change.apply(bookOf(aimed())));
      books.set(changed);
    }
  }

  @Override
  public void pause() {
    show.get().projector().pause();
  }

  @Override
  public void playOrPause() {
    show.get().projector().playOrPause();
  }

  private Slide drawnOn(Slide slide, Time clock) {
    List<Shape> shapes = new ArrayList<>(slide.shapes());
    for (int picture = 0; picture < slide.pictures().size(); picture++) {
      shapes.addAll(StrokeShapes.layOut(strokesOn(picture, clock), slide.pictures().get(picture)));
    }
    return new Slide(slide.pictures(), shapes, slide.ribbon());
  }

  private List<Stroke> strokesOn(int picture, Time clock) {
    Stream<Stroke> done =
        frameOf(picture, clock).stream().flatMap(frame -> bookOf(picture).on(frame).stream());
    Stream<Stroke> begun =
        drawing.unfinished().getValue().filter(any -> picture == aimed()).stream();
    return Stream.concat(done, begun)
        .flatMap(
            each -> names.get().map(known -> each.withText(known.within(each.text()))).stream())
        .toList();
  }

  private Sketchbook bookOf(int picture) {
    return books.get().getOrDefault(show.get().subjects().get(picture), Sketchbook.EMPTY);
  }

  private int aimed() {
    return aim < show.get().subjects().size() ? aim : 0;
  }

  /** On its case's clock. A picture that is no case's video, or is hidden, has none. */
  private Optional<TimeRange> frameOf(int picture, Time clock) {
    return show.get()
        .projector()
        .source()
        .getValue()
        .filter(any -> picture < show.get().subjects().size())
        .flatMap(
            source ->
                source
                    .videos()
                    .get(picture)
                    .flatMap(
                        video -> {
                          int frame = video.frameAt(source.moments().apply(clock).get(picture));
                          return video.isHidden(frame)
                              ? Optional.empty()
                              : Optional.of(video.rangeOf(frame));
                        }));
  }
}
