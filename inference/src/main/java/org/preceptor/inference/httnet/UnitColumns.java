package org.preceptor.inference.httnet;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.nn.Tensor;

/**
 * Reads which units are present from imported columns that are named like them, as tool flags are.
 */
final class UnitColumns {
  private static final float PRESENT = 0.5f;

  private UnitColumns() {}

  /** For each unit that has a column, by index, the frames of {@code features} that have it. */
  static Map<Integer, BitSet> presence(
      ProcedureText procedure, List<String> columns, Tensor features) {
    List<String> keys = columns.stream().map(UnitColumns::key).toList();
    Map<Integer, BitSet> presence = new HashMap<>();
    for (int unit = 0; unit < procedure.units().size(); unit++) {
      int column = keys.indexOf(key(procedure.units().get(unit).name()));
      if (column >= 0) {
        float[] values = features.select(1, column).toFloats();
        BitSet frames = new BitSet();
        IntStream.range(0, values.length).filter(i -> values[i] > PRESENT).forEach(frames::set);
        presence.put(unit, frames);
      }
    }
    return presence;
  }

  /** "Specimen bag" and "SpecimenBag" are one name. */
  private static String key(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
  }
}
