package org.preceptor.inference.httnet;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.inference.api.HeatMaps;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.backbone.FieldOfView;
import org.preceptor.inference.backbone.Patches;
import org.preceptor.inference.nn.Tensor;

/** Lays the patch head's own maps over whole frames. */
final class HeatPainter {
  private static final int COLUMNS = 32;
  private static final int ROWS = 18;

  private final Patches.Grid grid;
  private final List<Integer> units;

  /** For each distinct picture, a map for each phase. */
  private final List<List<byte[]>> phaseMaps = new ArrayList<>();

  /** For each distinct picture, a map for each of the units. */
  private final List<List<byte[]>> unitMaps = new ArrayList<>();

  HeatPainter(Patches.Grid grid, List<Integer> units) {
    this.grid = grid;
    this.units = units;
  }

  /** A unit's map is as hot as the unit is likely, and a phase's where it is above its own mean. */
  void add(List<Patches> pictures, PatchHead.Maps maps) {
    float[][] logits = maps.unitLogits().toRows();
    Tensor unitShares = maps.units().softmax();
    Tensor phaseLeads = maps.phases().minus(maps.phases().mean(2));
    for (int picture = 0; picture < pictures.size(); picture++) {
      FieldOfView view = pictures.get(picture).view();
      float[] own = logits[picture];
      float[][] shares = rows(unitShares, picture);
      phaseMaps.add(Stream.of(rows(phaseLeads, picture)).map(map -> paint(map, view, 1)).toList());
      unitMaps.add(
          units.stream()
              .map(unit -> paint(shares[unit], view, CaseReading.sigmoid(own[unit])))
              .toList());
    }
  }

  /** {@code phases} and {@code owners} give each sample's phase and picture. */
  HeatMaps maps(Rate rate, ProcedureText procedure, int[] phases, int[] owners) {
    ByteArrayOutputStream heat = new ByteArrayOutputStream();
    for (int sample = 0; sample < owners.length; sample++) {
      heat.writeBytes(phaseMaps.get(owners[sample]).get(phases[sample]));
      unitMaps.get(owners[sample]).forEach(heat::writeBytes);
    }
    List<String> names = units.stream().map(unit -> procedure.units().get(unit).name()).toList();
    return new HeatMaps(rate, COLUMNS, ROWS, names, heat.toByteArray());
  }

  private float[][] rows(Tensor maps, int picture) {
    return maps.select(0, picture).reshape(maps.size(1), grid.cells()).toRows();
  }

  private byte[] paint(float[] map, FieldOfView view, double strength) {
    double hottest =
        IntStream.range(0, map.length).mapToDouble(cell -> map[cell]).reduce(1e-9, Math::max);
    byte[] heat = new byte[ROWS * COLUMNS];
    for (int cell = 0; cell < heat.length; cell++) {
      double x = view.fieldX((cell % COLUMNS + 0.5) / COLUMNS);
      double y = view.fieldY((Math.floorDiv(cell, COLUMNS) + 0.5) / ROWS);
      if (x >= 0 && x < 1 && y >= 0 && y < 1) {
        int row = (int) (y * grid.rows());
        int column = (int) (x * grid.columns());
        float value = map[row * grid.columns() + column];
        heat[cell] = (byte) Math.round(255 * strength * Math.max(0, value) / hottest);
      }
    }
    return heat;
  }
}
