package org.preceptor.inference.httnet;

import java.util.Arrays;
import java.util.OptionalInt;
import org.preceptor.inference.api.ProcedureText;

/** Finds a procedure's described transitions by the indices of their two phases. */
final class TransitionTable {
  private static final int NONE = -1;

  private final int[][] indices;
  private final int size;

  TransitionTable(ProcedureText procedure) {
    int phases = procedure.phases().size();
    this.size = procedure.transitions().size();
    this.indices = new int[phases][phases];
    Arrays.stream(indices).forEach(row -> Arrays.fill(row, NONE));
    for (int index = 0; index < size; index++) {
      ProcedureText.Transition transition = procedure.transitions().get(index);
      indices[procedure.indexOf(transition.from())][procedure.indexOf(transition.to())] = index;
    }
  }

  int size() {
    return size;
  }

  /** Absent if the procedure does not describe this change, or either side is unlabelled. */
  OptionalInt indexOf(int from, int to) {
    return from < 0 || to < 0 || indices[from][to] == NONE
        ? OptionalInt.empty()
        : OptionalInt.of(indices[from][to]);
  }
}
