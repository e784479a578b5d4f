package org.preceptor.app.ui.teach.stage;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.ToDoubleFunction;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.image.Image;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.transform.Transform;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.slide.Slide;
import org.preceptor.app.draw.timeline.TimeScale;
import org.preceptor.app.ui.kit.DrawingView;
import org.preceptor.app.ui.kit.Gesture;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.PictureView;
import org.preceptor.app.video.Picture;
import org.preceptor.app.video.Size;
import org.preceptor.store.domain.Spot;
import org.preceptor.store.domain.timeline.Time;

/**
 * Shows a projector's frames in a slide. A click on the slide's ribbon, or a drag along it, goes
 * there.
 */
public final class StageView extends Region implements Projector.Screen {
  private final List<PictureView> pictures = List.of(new PictureView(), new PictureView());
  private final Projector projector;
  private final ObservableValue<SlideLayout> scenery;
  private final DrawingView shapes;
  private Slide slide = Slide.BLACK;
  private double zoom = 1;
  private int aim;
  private IntConsumer onAim = picture -> {};
  private Consumer<MouseEvent> onDrag = event -> {};
  private Runnable onRelease = () -> {};
  private Optional<Gesture> gesture = Optional.empty();

  public StageView(Projector projector, ObservableValue<SlideLayout> scenery) {
    this.projector = projector;
    this.scenery = scenery;
    shapes = new DrawingView(bounds -> slide.shapes());
    getStyleClass().add("slide");
    getChildren().addAll(pictures);
    getChildren().add(shapes);
    getChildren().forEach(child -> child.setManaged(false));
    setMinSize(0, 0);
    setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    setAccessibleText("The video");
    scenery.subscribe((was, now) -> arrange());
    projector
        .shown()
        .subscribe(
            (was, now) -> {
              if (now.isEmpty()) {
                pictures.forEach(PictureView::clear);
              }
              arrange();
            });
    driveTheClock();
    setOnMousePressed(this::press);
    setOnMouseDragged(event -> onDrag.accept(event));
    setOnMouseReleased(event -> onRelease.run());
  }

  public void setGesture(Gesture next) {
    gesture = Optional.of(next);
  }

  /** Tells {@code listener} which picture a gesture is about to start on. */
  public void onAim(IntConsumer listener) {
    onAim = listener;
  }

  /** Enlarges all of it, with its top left corner at a place in its parent. */
  public void magnify(double factor, double x, double y) {
    zoom = factor;
    getTransforms()
        .setAll(factor > 1 ? List.of(Transform.affine(factor, 0, 0, factor, x, y)) : List.of());
    tellRoom();
  }

  /** Where, in its parent, the picture lies that was last pressed. */
  Optional<Box> aimedPicture() {
    return slide.pictures().stream()
        .skip(aim)
        .findFirst()
        .map(
            box -> {
              Point2D corner = localToParent(box.x(), box.y());
              return new Box(corner.getX(), corner.getY(), box.width() * zoom, box.height() * zoom);
            });
  }

  /** What is on show now. */
  public Slide slide() {
    return slide;
  }

  @Override
  public void show(int video, Picture picture) {
    Image before = pictures.get(video).getImage();
    pictures.get(video).show(picture);
    if (!pictures.get(video).getImage().equals(before)) {
      setNeedsLayout(true);
    }
  }

  @Override
  protected void layoutChildren() {
    shapes.resize(getWidth(), getHeight());
    arrange();
    // After the layout, since a projector that hears of a new screen shows frames on it.
    Platform.runLater(this::tellRoom);
  }

  private void arrange() {
    Time clock = projector.shown().getValue().orElse(projector.position().getValue());
    Slide next = scenery.getValue().at(clock, new Box(0, 0, getWidth(), getHeight()));
    // Repainting a canvas the size of a screen costs more than decoding a frame.
    if (!next.shapes().equals(slide.shapes())) {
      shapes.repaint();
    }
    if (!next.pictures().equals(slide.pictures())) {
      Platform.runLater(this::tellRoom);
    }
    slide = next;
    for (int index = 0; index < pictures.size(); index++) {
      pictures.get(index).setVisible(index < slide.pictures().size());
      if (index < slide.pictures().size()) {
        place(pictures.get(index), slide.pictures().get(index));
      }
    }
  }

  /** Resampling a frame that already fits, but for rounding, would double the cost of playing. */
  private void place(PictureView view, Box box) {
    Image image = view.getImage();
    boolean fits =
        image != null && Math.abs(image.getWidth() / Parts.density(this) - box.width()) <= 2;
    view.setFitWidth(fits ? view.getImage().getWidth() / Parts.density(this) : box.width());
    view.setFitHeight(fits ? view.getImage().getHeight() / Parts.density(this) : box.height());
    view.relocate(snapPositionX(box.x()), snapPositionY(box.y()));
  }

  private void tellRoom() {
    if (getScene() == null) {
      projector.leave(this);
    } else if (!slide.pictures().isEmpty()) {
      projector.showOn(this, new Size(largest(Box::width), largest(Box::height)));
    }
  }

  private int largest(ToDoubleFunction<Box> side) {
    return (int)
        Math.max(
            1,
            Math.ceil(
                Parts.density(this)
                    * zoom
                    * slide.pictures().stream().mapToDouble(side).max().orElse(1)));
  }

  private void driveTheClock() {
    AnimationTimer timer =
        new AnimationTimer() {
          @Override
          public void handle(long nanos) {
            projector.tick(nanos);
          }
        };
    projector
        .playing()
        .subscribe(
            (was, now) -> {
              if (now) {
                timer.start();
              } else {
                timer.stop();
              }
            });
    sceneProperty().subscribe((was, now) -> tellRoom());
  }

  private void press(MouseEvent press) {
    requestFocus();
    // A TabPane takes the focus at any press that reaches it, which would close the text tool's
    // box.
    press.consume();
    onDrag = event -> {};
    onRelease = () -> {};
    if (press.getButton() != MouseButton.PRIMARY) {
      return;
    }
    Optional<TimeScale> ribbon =
        slide.ribbon().filter(each -> each.box().contains(press.getX(), press.getY()));
    if (ribbon.isPresent()) {
      onDrag = event -> projector.seek(ribbon.get().timeAt(event.getX()));
      onDrag.accept(press);
    } else if (gesture.isPresent() && !slide.pictures().isEmpty()) {
      // It may start beside the picture, so that a mask is easily taken right to the edge.
      aim = press.getX() > getWidth() / 2 ? slide.pictures().size() - 1 : 0;
      onAim.accept(aim);
      Box picture = slide.pictures().get(aim);
      Gesture current = gesture.get();
      onDrag = event -> current.drag(spot(event, picture));
      onRelease = current::release;
      current.press(spot(press, picture));
    }
  }

  private static Spot spot(MouseEvent event, Box picture) {
    return Spot.nearest(
        (event.getX() - picture.x()) / Math.max(1, picture.width()),
        (event.getY() - picture.y()) / Math.max(1, picture.height()));
  }
}
