package org.preceptor.app.drill;

import static org.preceptor.app.drill.Side.LEFT;
import static org.preceptor.app.drill.Side.RIGHT;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.preceptor.app.drill.Move.Kind;

/** Scripts the moves by which a trainee with given habits gets through a task. */
final class Planner {
  private static final double CARRYING_HEIGHT = 84;

  private final Habits habits;
  private final Dice dice;
  private final List<ScriptedPhase> stages = new ArrayList<>();
  private final List<Move> moves = new ArrayList<>();
  private Side side = LEFT;
  private Grasper working;
  private Grasper other;
  private Grip grip;

  private Planner(Task task, Habits habits, Dice dice) {
    this.habits = habits;
    this.dice = dice;
    working = Grasper.shut(Stations.ready(LEFT));
    other = Grasper.shut(Stations.ready(RIGHT));
    grip = new Grip.Loose(task.sources().get(0));
  }

  static List<ScriptedPhase> plan(Task task, Habits habits, Dice dice) {
    Planner planner = new Planner(task, habits, dice);
    for (int ring = 0; ring < task.rings(); ring++) {
      Peg source = planner.reach(task.sources().get(ring));
      planner.end(DrillPhase.REACH, ring);
      planner.lift(source);
      planner.end(DrillPhase.LIFT, ring);
      planner.transfer();
      planner.end(DrillPhase.TRANSFER, ring);
      Peg target = planner.place(task.targets().get(ring));
      planner.end(DrillPhase.PLACE, ring);
      planner.withdraw(target);
      planner.end(DrillPhase.WITHDRAW, ring);
    }
    return List.copyOf(planner.stages);
  }

  private Peg reach(Point foot) {
    workWith(LEFT);
    grip = new Grip.Loose(foot);
    other = standBy(RIGHT);
    working = Grasper.open(working.tip());
    travel(2.2, Grip.edge(foot, LEFT).plus(-12, 0, 34));
    Peg peg = approach(foot);
    go(0.7, Grip.edge(foot, LEFT));
    grasp();
    return peg;
  }

  private void lift(Peg peg) {
    other = other.at(other.tip().plus(-8, 14, 10));
    go(0.8, Grip.edge(peg.top().atHeight(CARRYING_HEIGHT), LEFT));
    mayDrop();
    travel(2.2, new Point(-88, dice.between(0, 30), CARRYING_HEIGHT + 22));
  }

  private void transfer() {
    Point meeting = new Point(dice.between(-12, 12), dice.between(0, 30), CARRYING_HEIGHT);
    workWith(RIGHT);
    other = other.at(Grip.edge(meeting, LEFT));
    working = Grasper.open(working.tip());
    go(0.6, meeting.plus(75, -15, -10));
    travel(1.3, Grip.edge(meeting, RIGHT));
    grasp();
    go(0.6, working.tip().plus(0, 0, 3));
    other = Grasper.open(other.tip().plus(-10, 0, 0));
    go(0.4, working.tip().plus(5, 0, 0));
  }

  private Peg place(Point foot) {
    other = standBy(LEFT);
    go(0.5, new Point(75, working.tip().y(), CARRYING_HEIGHT + 12));
    mayDrop();
    travel(1.8, Grip.edge(foot.atHeight(CARRYING_HEIGHT), RIGHT));
    Peg peg = approach(foot);
    go(0.4, Grip.edge(peg.top(), RIGHT));
    go(0.6, Grip.edge(foot, RIGHT));
    return peg;
  }

  private void withdraw(Peg peg) {
    grip = new Grip.Loose(peg.foot());
    other = other.at(other.tip().plus(8, 14, 10));
    working = Grasper.open(working.tip());
    go(0.7, working.tip().plus(16, -10, 46));
    travel(2.3, new Point(dice.between(150, 175), dice.between(-45, -25), 92));
  }

  /** Goes to a place: straight there, or by way of detours, a stop and an overshoot. */
  private void travel(double seconds, Point goal) {
    Point start = working.tip();
    double wander = habits.toward(Fault.WANDERING);
    int legs = 2 + (int) (2.4 * wander + dice.between(0, 0.5));
    int stopAfter = slips(Fault.HESITATION, 1) ? (legs + 1) / 2 : 0;
    double bearing = dice.between(0, 2 * Math.PI);
    for (int leg = 1; leg < legs; leg++) {
      // The last detour lies beyond the goal, and each swings against the one before.
      double share = leg > 1 && leg == legs - 1 ? 1 + 0.4 * wander : (double) leg / legs;
      double swing = 85 * wander * dice.between(0.7, 1.1);
      bearing += dice.between(0.7, 1.3) * Math.PI;
      Point astray =
          start
              .towards(goal, share)
              .plus(swing * StrictMath.cos(bearing), 0, swing * StrictMath.sin(bearing));
      add(Kind.TRAVEL, seconds / legs + 0.2 * wander, Stations.within(side, astray));
      if (leg == stopAfter) {
        add(Kind.STOP, dice.between(1.7, 2.5), working.tip());
      }
    }
    add(Kind.TRAVEL, seconds / legs, goal);
  }

  /** A rough trainee rams the peg on the way in, and it stays bent. */
  private Peg approach(Point foot) {
    Peg peg = new Peg(foot, 0);
    if (!slips(Fault.ROUGHNESS, 0.95)) {
      return peg;
    }
    Point before = working.tip();
    go(0.3, peg.top().plus(side.outward(26), 0, -8));
    Peg bent = new Peg(foot, side.outward(-dice.between(0.6, 0.85)));
    working = working.at(bent.top());
    moves.add(new Move(Kind.WORK, 0.35, side, working, other, grip, Optional.of(bent)));
    go(0.4, before);
    return bent;
  }

  private void mayDrop() {
    if (!slips(Fault.DROPS, 0.65)) {
      return;
    }
    Point landing = new Point(side.outward(dice.between(18, 36)), dice.between(5, 60), 0);
    go(0.4, Grip.edge(landing.plus(side.outward(30), 0, CARRYING_HEIGHT), side));
    grip = new Grip.Loose(landing);
    working = Grasper.open(working.tip());
    add(Kind.DROP, 0.9, working.tip().plus(side.outward(18), 0, 12));
    go(0.9, Grip.edge(landing, side));
    grasp();
    go(0.4, working.tip().plus(side.outward(35), 0, CARRYING_HEIGHT - 20));
  }

  /** The free hand waits close by to help, or is pulled back towards its port. */
  private Grasper standBy(Side free) {
    double retreat = dice.around(1.3 * habits.toward(Fault.IDLE_HAND) - 0.1, 0.1);
    return Grasper.shut(
        Stations.ready(free).towards(Stations.parked(free), Math.max(0, Math.min(1, retreat))));
  }

  /** Squared, so that mishaps are rare among the skilled. */
  private boolean slips(Fault fault, double worstChance) {
    return dice.chance(worstChance * habits.toward(fault) * habits.toward(fault));
  }

  private void grasp() {
    working = Grasper.shut(working.tip());
    go(0.3, working.tip());
    grip = new Grip.Held(side);
  }

  private void workWith(Side hand) {
    if (hand != side) {
      Grasper resting = working;
      working = other;
      other = resting;
      side = hand;
    }
  }

  private void go(double seconds, Point goal) {
    add(Kind.WORK, seconds, goal);
  }

  private void add(Kind kind, double seconds, Point goal) {
    working = working.at(goal);
    moves.add(new Move(kind, seconds, side, working, other, grip, Optional.empty()));
  }

  private void end(DrillPhase step, int ring) {
    stages.add(new ScriptedPhase(step, ring, List.copyOf(moves)));
    moves.clear();
  }
}
