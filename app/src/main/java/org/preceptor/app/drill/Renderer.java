package org.preceptor.app.drill;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.preceptor.app.drill.PropPainter.Half;

/** Draws a drill's scenes. What stands still is painted once and copied under what moves. */
final class Renderer {
  private final PropPainter props;
  private final BufferedImage backdrop;
  private final BufferedImage still = Camera.blankFrame();
  private final BufferedImage frame = Camera.blankFrame();
  private @Nullable Scene stillScene;

  Renderer(Look look) {
    props = new PropPainter(look);
    backdrop = Backdrop.paint(look);
  }

  /** The picture of a scene, which the next call overwrites. */
  BufferedImage draw(Scene scene) {
    if (stillScene == null
        || stillScene.inPlay() != scene.inPlay()
        || !stillScene.pegs().equals(scene.pegs())) {
      paintStill(scene);
      stillScene = scene;
    }
    Graphics2D canvas = copy(still, frame);
    Point ring = scene.rings().get(scene.inPlay());
    props.ringShadow(canvas, ring);
    GrasperPainter.shadow(canvas, Side.LEFT, props.shadowOf(scene.left().tip()));
    GrasperPainter.shadow(canvas, Side.RIGHT, props.shadowOf(scene.right().tip()));
    paintRing(canvas, scene, scene.inPlay());
    GrasperPainter.paint(canvas, Side.LEFT, scene.left());
    GrasperPainter.paint(canvas, Side.RIGHT, scene.right());
    canvas.dispose();
    return frame;
  }

  private void paintStill(Scene scene) {
    Graphics2D canvas = copy(backdrop, still);
    List<Integer> resting =
        IntStream.range(0, scene.rings().size()).filter(i -> i != scene.inPlay()).boxed().toList();
    scene.pegs().forEach(peg -> props.pegShadow(canvas, peg));
    resting.forEach(ring -> props.ringShadow(canvas, scene.rings().get(ring)));
    for (Peg peg :
        scene.pegs().stream().sorted(Comparator.comparingDouble(p -> -p.foot().y())).toList()) {
      props.peg(canvas, peg);
      resting.stream()
          .filter(ring -> encircles(scene.rings().get(ring), peg))
          .forEach(ring -> paintRing(canvas, scene, ring));
    }
    canvas.dispose();
  }

  private void paintRing(Graphics2D canvas, Scene scene, int index) {
    Point ring = scene.rings().get(index);
    Optional<Peg> through = scene.pegs().stream().filter(peg -> encircles(ring, peg)).findFirst();
    props.ring(canvas, index, ring, Half.FAR);
    through.ifPresent(peg -> props.peg(canvas, peg));
    props.ring(canvas, index, ring, Half.NEAR);
  }

  private static boolean encircles(Point ring, Peg peg) {
    double share = ring.z() / peg.top().z();
    return share <= 1 && peg.foot().towards(peg.top(), share).distanceTo(ring) < Grip.RING_RADIUS;
  }

  private static Graphics2D copy(BufferedImage from, BufferedImage to) {
    int[] pixels = pixels(from);
    System.arraycopy(pixels, 0, pixels(to), 0, pixels.length);
    return Camera.canvas(to);
  }

  private static int[] pixels(BufferedImage image) {
    return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
  }
}
