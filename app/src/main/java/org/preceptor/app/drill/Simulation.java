package org.preceptor.app.drill;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Acts out a script frame by frame, within the task's time, and measures how it went. */
final class Simulation {
  static final int FRAMES_PER_SECOND = 15;

  private static final double SHORTEST_STAGE = 2.1;
  private static final double WORKING_RESPONSE = 0.45;
  private static final double OTHER_RESPONSE = 0.24;

  /** The speed that a falling ring gains each frame, and the share that survives a bounce. */
  private static final double GRAVITY = 7;

  private static final double BOUNCE = 0.45;

  record Result(List<Scene> scenes, Conduct conduct) {}

  private final Hand left;
  private final Hand right;
  private final List<Peg> pegs = new ArrayList<>();
  private final List<Point> rings;
  private final List<Scene> scenes = new ArrayList<>();
  private final Observer observer = new Observer();
  private double clock;
  private double climb;

  private Simulation(Task task, Move first, Habits habits, Dice dice) {
    left = new Hand(Grasper.shut(Stations.ready(Side.LEFT)), habits, dice);
    right = new Hand(first.other(), habits, dice);
    Stream.concat(task.sources().stream(), task.targets().stream())
        .forEach(foot -> pegs.add(new Peg(foot, 0)));
    rings = new ArrayList<>(task.sources().subList(0, task.rings()));
  }

  static Result run(Task task, Habits habits, Dice dice) {
    List<ScriptedPhase> stages = Planner.plan(task, habits, dice.fork());
    Simulation simulation = new Simulation(task, stages.get(0).moves().get(0), habits, dice);
    // Every stage gets its minimum, and the rest of the time goes to those with more to do.
    double spare = task.seconds() - SHORTEST_STAGE * stages.size();
    double demand = stages.stream().mapToDouble(stage -> stage.seconds() - SHORTEST_STAGE).sum();
    for (ScriptedPhase stage : stages) {
      double seconds = SHORTEST_STAGE + spare * (stage.seconds() - SHORTEST_STAGE) / demand;
      stage.moves().forEach(move -> simulation.act(stage, move, seconds / stage.seconds()));
      simulation.observer.endStage();
    }
    return new Result(List.copyOf(simulation.scenes), simulation.observer.conduct(task.rings()));
  }

  private void act(ScriptedPhase stage, Move move, double stretch) {
    clock += move.seconds() * stretch;
    int frames = (int) Math.round(clock * FRAMES_PER_SECOND) - scenes.size();
    Hand working = hand(move.side());
    Hand other = hand(move.side().other());
    Point start = working.steadyTip();
    for (int frame = 1; frame <= frames; frame++) {
      double progress = (double) frame / frames;
      double seconds = (double) scenes.size() / FRAMES_PER_SECOND;
      working.follow(
          move.working().at(start.towards(move.working().tip(), progress)), WORKING_RESPONSE);
      other.follow(move.other(), OTHER_RESPONSE);
      move.knock().ifPresent(bent -> bend(bent, progress));
      rings.set(stage.ring(), moved(rings.get(stage.ring()), move.grip(), seconds));
      scenes.add(
          new Scene(
              stage.step(),
              left.pose(seconds),
              right.pose(seconds),
              List.copyOf(pegs),
              List.copyOf(rings),
              stage.ring()));
      double shake = working.pose(seconds).tip().distanceTo(working.steadyTip());
      observer.seeFrame(stage.step(), move, shake, other.steadyTip());
    }
    observer.seeMove(move, start, working.steadyTip());
  }

  private void bend(Peg bent, double progress) {
    pegs.replaceAll(
        peg -> peg.foot().equals(bent.foot()) ? new Peg(peg.foot(), bent.lean() * progress) : peg);
  }

  private Point moved(Point ring, Grip grip, double seconds) {
    if (grip instanceof Grip.Held held) {
      climb = 0;
      return Grip.edge(hand(held.by()).pose(seconds).tip(), held.by().other());
    }
    Point rest = ((Grip.Loose) grip).restingPlace();
    climb -= GRAVITY;
    double height = ring.z() + climb;
    if (height <= 0) {
      climb = climb < -2 * GRAVITY ? -BOUNCE * climb : 0;
    }
    return ring.towards(rest, 0.35).atHeight(Math.max(0, height));
  }

  private Hand hand(Side side) {
    return side == Side.LEFT ? left : right;
  }
}
