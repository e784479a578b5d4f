package org.preceptor.app.drill;

import java.util.List;

/** One phase of one ring's journey, as scripted. */
record ScriptedPhase(DrillPhase step, int ring, List<Move> moves) {
  double seconds() {
    return moves.stream().mapToDouble(Move::seconds).sum();
  }
}
