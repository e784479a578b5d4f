package org.preceptor.inference.httnet;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.preceptor.inference.backbone.FieldOfView;
import org.preceptor.inference.backbone.Patches;
import org.preceptor.inference.nn.Tensor;

/**
 * What the patch head made of one picture.
 *
 * @param units a logit for each of the procedure's units
 * @param places across and down the whole frame, for each unit
 * @param phases a logit for each phase
 * @param look the mean of its patches
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record FrameReading(float[] units, float[] places, float[] phases, float[] look) {
  /** A place is the centre of mass of the cells this near to the strongest. */
  private static final int REACH = 2;

  /** Of a batch of pictures, whose patches are [pictures, rows, columns, width]. */
  static List<FrameReading> of(List<Patches> pictures, Tensor patches, PatchHead.Maps maps) {
    int count = pictures.size();
    int rows = patches.size(1);
    int columns = patches.size(2);
    int units = maps.units().size(1);
    float[] cells = maps.units().copy().toFloats();
    float[][] unitLogits = maps.unitLogits().toRows();
    float[][] phaseLogits = maps.phaseLogits().toRows();
    float[][] looks = patches.reshape(count, rows * columns, -1).mean(1).toRows();
    List<FrameReading> readings = new ArrayList<>();
    for (int picture = 0; picture < count; picture++) {
      FloatBuffer places = FloatBuffer.allocate(2 * units);
      for (int unit = 0; unit < units; unit++) {
        int first = (picture * units + unit) * rows * columns;
        float[] map = Arrays.copyOfRange(cells, first, first + rows * columns);
        places.put(place(map, rows, columns, pictures.get(picture).view()));
      }
      readings.add(
          new FrameReading(
              unitLogits[picture], places.array(), phaseLogits[picture], looks[picture]));
    }
    return readings;
  }

  static float[] place(float[] map, int rows, int columns, FieldOfView view) {
    int peak = IntStream.range(0, map.length).reduce((a, b) -> map[b] > map[a] ? b : a).orElse(0);
    double mass = 0;
    double across = 0;
    double down = 0;
    for (int cell = 0; cell < map.length; cell++) {
      int row = cell / columns;
      int column = cell % columns;
      if (Math.abs(row - peak / columns) <= REACH && Math.abs(column - peak % columns) <= REACH) {
        double weight = Math.exp(map[cell] - map[peak]);
        mass += weight;
        across += weight * (column + 0.5) / columns;
        down += weight * (row + 0.5) / rows;
      }
    }
    return new float[] {(float) view.frameX(across / mass), (float) view.frameY(down / mass)};
  }
}
