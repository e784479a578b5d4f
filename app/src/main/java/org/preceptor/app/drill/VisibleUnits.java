package org.preceptor.app.drill;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Where each unit of the drill's procedure is at one frame, if it is there, from the simulation.
 */
record VisibleUnits(Scene before, Scene now) {
  private static final double GRIP_REACH = Grip.RING_RADIUS + 10;
  private static final double NEAR = 50;

  static VisibleUnits at(List<Scene> scenes, int frame) {
    return new VisibleUnits(scenes.get(Math.max(0, frame - 1)), scenes.get(frame));
  }

  Optional<Point> of(String unit) {
    Point ring = now.rings().get(now.inPlay());
    Optional<Point> place =
        switch (unit) {
          case "open left grasper" -> when(now.left().opening() > 0.5, now.left().tip());
          case "open right grasper" -> when(now.right().opening() > 0.5, now.right().tip());
          case "left grasper holding a ring" -> when(holds(now.left(), ring), now.left().tip());
          case "right grasper holding a ring" -> when(holds(now.right(), ring), now.right().tip());
          case "ring in the air" -> when(ring.z() > Grip.RING_RADIUS, ring);
          case "both tips together" ->
              when(
                  now.left().tip().distanceTo(now.right().tip()) < 1.5 * NEAR,
                  now.left().tip().towards(now.right().tip(), 0.5));
          case "tip at the left pegs" -> when(amongPegs(now.left().tip()), now.left().tip());
          case "tip at the right pegs" -> when(amongPegs(now.right().tip()), now.right().tip());
          case "dropped ring" ->
              when(!holds(now.left(), ring) && !holds(now.right(), ring) && !onAPeg(ring), ring);
          case "knocked peg" ->
              IntStream.range(0, now.pegs().size())
                  .filter(peg -> now.pegs().get(peg).lean() != before.pegs().get(peg).lean())
                  .mapToObj(peg -> now.pegs().get(peg).top())
                  .findFirst();
          default -> throw new IllegalArgumentException(unit);
        };
    return place.filter(VisibleUnits::inView);
  }

  private static Optional<Point> when(boolean seen, Point place) {
    return seen ? Optional.of(place) : Optional.empty();
  }

  private static boolean holds(Grasper grasper, Point ring) {
    return grasper.opening() < 0.5 && grasper.tip().distanceTo(ring) < GRIP_REACH;
  }

  private boolean amongPegs(Point tip) {
    return now.pegs().stream()
        .anyMatch(peg -> tip.distanceTo(peg.foot().towards(peg.top(), 0.5)) < NEAR);
  }

  private boolean onAPeg(Point ring) {
    return now.pegs().stream()
        .anyMatch(peg -> ring.atHeight(0).distanceTo(peg.foot()) < Grip.RING_RADIUS);
  }

  private static boolean inView(Point place) {
    var pixel = Camera.project(place);
    return pixel.getX() >= 0
        && pixel.getX() < Camera.WIDTH
        && pixel.getY() >= 0
        && pixel.getY() < Camera.HEIGHT;
  }
}
