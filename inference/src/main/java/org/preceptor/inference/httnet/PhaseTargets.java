package org.preceptor.inference.httnet;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.nn.Losses;
import org.preceptor.inference.path.Run;

/** Derives what each of HTT-Net's losses aims at from the frames' labels. */
final class PhaseTargets {
  /** The boundary label g_t covers this many frames on each side of a change. */
  private static final int BOUNDARY_REACH = 1;

  /** A unit is in a segment if it is present for this share of it. */
  private static final double PRESENT_SHARE = 0.2;

  /** Yes-or-no targets, with weights under which the rare yeses count as much as the noes. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and handed straight to libtorch.
  record Balanced(float[] targets, float[] weights) {}

  private final ProcedureText procedure;
  private final TransitionTable transitions;
  private final int[] labels;
  private final Map<Integer, BitSet> recordedUnits;
  private final List<Run> truth;

  PhaseTargets(ProcedureText procedure, FrameTruth known) {
    this.procedure = procedure;
    this.transitions = new TransitionTable(procedure);
    this.labels = known.phases();
    this.recordedUnits = known.units();
    this.truth = Run.of(labels);
  }

  /** Eq. 9: the commonest label in each segment, not counting unlabelled frames. */
  int[] majorities(List<Run> segments) {
    return segments.stream().mapToInt(this::majority).toArray();
  }

  /** g_t of eq. 11. The edge of an unlabelled stretch is not a boundary. */
  Balanced boundaries() {
    return aroundChanges(1, (from, to) -> OptionalInt.of(0));
  }

  /** For each frame and described transition, whether that transition happens there. */
  Balanced transitions() {
    return aroundChanges(transitions.size(), transitions::indexOf);
  }

  /**
   * For each segment and description of a level, 1 if the description belongs with the segment: its
   * true phase, the transitions into and out of that stretch, and that phase's units. Where a
   * unit's presence is recorded, that decides instead.
   */
  float[] related(Level level, List<Run> segments) {
    int count = level.names(procedure).size();
    int[] owners = Run.owners(truth);
    float[] related = new float[segments.size() * count];
    for (int row = 0; row < segments.size(); row++) {
      Run segment = segments.get(row);
      int phase = majority(segment);
      int offset = row * count;
      IntStream.range(segment.start(), segment.end())
          .filter(frame -> phase != Losses.UNLABELLED && labels[frame] == phase)
          .map(frame -> owners[frame])
          .distinct()
          .flatMap(run -> descriptionsOf(run, level))
          .forEach(description -> related[offset + description] = 1);
      if (level == Level.UNITS) {
        recordedUnits.forEach(
            (unit, frames) -> {
              int present = frames.get(segment.start(), segment.end()).cardinality();
              related[offset + unit] = present >= PRESENT_SHARE * segment.length() ? 1 : 0;
            });
      }
    }
    return related;
  }

  private IntStream descriptionsOf(int run, Level level) {
    int phase = phaseOf(run);
    return switch (level) {
      case PHASES -> IntStream.of(phase);
      case TRANSITIONS ->
          IntStream.concat(
              transitions.indexOf(phaseOf(run - 1), phase).stream(),
              transitions.indexOf(phase, phaseOf(run + 1)).stream());
      case UNITS -> {
        String id = procedure.phases().get(phase).id();
        yield IntStream.range(0, procedure.units().size())
            .filter(unit -> procedure.units().get(unit).phases().contains(id));
      }
    };
  }

  private int phaseOf(int run) {
    return run < 0 || run >= truth.size() ? Losses.UNLABELLED : truth.get(run).phase();
  }

  private int majority(Run segment) {
    int[] counts = new int[procedure.phases().size()];
    int commonest = Losses.UNLABELLED;
    for (int frame = segment.start(); frame < segment.end(); frame++) {
      int label = labels[frame];
      if (label != Losses.UNLABELLED) {
        counts[label]++;
        if (commonest == Losses.UNLABELLED || counts[label] > counts[commonest]) {
          commonest = label;
        }
      }
    }
    return commonest;
  }

  private Balanced aroundChanges(int columns, BiFunction<Integer, Integer, OptionalInt> column) {
    float[] targets = new float[labels.length * columns];
    for (int run = 1; run < truth.size(); run++) {
      if (phaseOf(run - 1) == Losses.UNLABELLED || phaseOf(run) == Losses.UNLABELLED) {
        continue;
      }
      int change = truth.get(run).start();
      int last = Math.min(labels.length - 1, change + BOUNDARY_REACH);
      column
          .apply(phaseOf(run - 1), phaseOf(run))
          .ifPresent(
              which ->
                  IntStream.rangeClosed(Math.max(0, change - BOUNDARY_REACH), last)
                      .forEach(frame -> targets[frame * columns + which] = 1));
    }
    return balance(targets, columns);
  }

  private Balanced balance(float[] targets, int columns) {
    int[] known =
        IntStream.range(0, targets.length)
            .filter(cell -> labels[cell / columns] != Losses.UNLABELLED)
            .toArray();
    long yeses = Arrays.stream(known).filter(cell -> targets[cell] == 1).count();
    float[] weights = new float[targets.length];
    for (int cell : known) {
      weights[cell] = 1f / (targets[cell] == 1 ? yeses : known.length - yeses);
    }
    return new Balanced(targets, weights);
  }
}
