package org.preceptor.inference.api;

import java.util.List;

/**
 * Coarse maps over the pictures of a case, of where a model found its evidence. They are this
 * program's addition: the attention of HTT-Net itself is between segments and texts.
 *
 * @param units the units' names. Each sample has a map for its predicted phase, then one for each.
 * @param heat by sample, map, row and column; unsigned, with 255 at a map's hottest cell, or all
 *     zero where nothing spoke for it. The grid is stretched over the whole picture.
 */
@SuppressWarnings("ArrayRecordComponent") // Megabytes that are never compared.
public record HeatMaps(Rate rate, int columns, int rows, List<String> units, byte[] heat) {
  public HeatMaps {
    units = List.copyOf(units);
  }

  /** The map of the phase that is predicted at a moment, row by row, from 0 to 1. */
  public float[] ofPhase(long micros) {
    return map(micros, 0);
  }

  /** The map of one of {@link #units} at a moment, row by row, from 0 to 1. */
  public float[] ofUnit(String unit, long micros) {
    if (!units.contains(unit)) {
      throw new IllegalArgumentException("The model knows no unit named " + unit);
    }
    return map(micros, 1 + units.indexOf(unit));
  }

  private float[] map(long micros, int layer) {
    int cells = columns * rows;
    int layers = 1 + units.size();
    int sample = Math.min(rate.sampleAt(micros), heat.length / cells / layers - 1);
    float[] map = new float[cells];
    for (int cell = 0; cell < cells; cell++) {
      map[cell] = Byte.toUnsignedInt(heat[(sample * layers + layer) * cells + cell]) / 255f;
    }
    return map;
  }
}
