package org.preceptor.app.drill;

import org.jspecify.annotations.Nullable;

/** Tallies what can be seen while a drill is performed. It never learns the trainee's habits. */
final class Observer {
  private int frames;
  private double shakeSum;
  private int stoppedFrames;
  private int freeHandFrames;
  private double freeHandDistanceSum;
  private int drops;
  private int knocks;
  private double wastedPath;
  private @Nullable Point journeyStart;
  private double journeyPath;
  private double journeyReach;

  /** Notes how far tremor has pushed the working tip, and where the other tip is. */
  void seeFrame(DrillPhase step, Move move, double shake, Point otherTip) {
    frames++;
    shakeSum += shake;
    stoppedFrames += move.kind() == Move.Kind.STOP ? 1 : 0;
    if (step != DrillPhase.TRANSFER) {
      freeHandFrames++;
      freeHandDistanceSum += otherTip.distanceTo(Stations.ready(move.side().other()));
    }
  }

  void seeMove(Move move, Point from, Point to) {
    drops += move.kind() == Move.Kind.DROP ? 1 : 0;
    knocks += move.knock().isPresent() ? 1 : 0;
    if (move.kind() == Move.Kind.TRAVEL || move.kind() == Move.Kind.STOP) {
      journeyStart = journeyStart == null ? from : journeyStart;
      journeyPath += from.distanceTo(to);
      journeyReach = journeyStart.distanceTo(to);
    }
  }

  void endStage() {
    wastedPath += journeyPath - journeyReach;
    journeyStart = null;
    journeyPath = 0;
    journeyReach = 0;
  }

  Conduct conduct(int rings) {
    return new Conduct(
        rings,
        shakeSum / frames,
        wastedPath / rings,
        (double) stoppedFrames / frames,
        drops,
        knocks,
        freeHandDistanceSum / freeHandFrames);
  }
}
