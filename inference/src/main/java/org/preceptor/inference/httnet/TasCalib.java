package org.preceptor.inference.httnet;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.preceptor.inference.nn.LayerNorm;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Mlp;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/** Transition-aware segment calibration (section III-D): segments consult the descriptions. */
final class TasCalib {
  /**
   * What it found.
   *
   * @param segments R, [M, d]
   */
  record Calibration(Tensor segments, Map<Level, LevelReader.Reading> readings) {}

  private final Map<Level, LevelReader> readers = new EnumMap<>(Level.class);
  private final Linear neighbours;
  private final Linear gate;
  private final LayerNorm norm;
  private final Mlp mlp;

  TasCalib(Parameters parameters, List<Level> levels, HttNet.Config config) {
    int width = config.width();
    for (Level level : levels) {
      Parameters own = parameters.at(level.id());
      readers.put(
          level,
          level == Level.UNITS
              ? LevelReader.selecting(own, config)
              : LevelReader.adapting(own, config));
    }
    int sources = readers.size() + 1;
    this.neighbours = new Linear(parameters.at("neighbours"), 3 * width, width);
    this.gate = new Linear(parameters.at("gate"), (sources + 1) * width, sources);
    this.norm = new LayerNorm(parameters.at("norm"), width);
    this.mlp = new Mlp(parameters.at("mlp"), width, 2 * width, width);
  }

  Calibration apply(TemporalMask.Grouping grouping, Map<Level, Tensor> memory, UnitPrior inView) {
    Map<Level, LevelReader.Reading> readings = new EnumMap<>(Level.class);
    readers.forEach(
        (level, reader) ->
            readings.put(
                level,
                reader.read(
                    grouping,
                    Objects.requireNonNull(memory.get(level)),
                    level == Level.UNITS ? inView.of(grouping.segments()) : Optional.empty())));
    List<Tensor> sources = new ArrayList<>();
    readings.values().forEach(reading -> sources.add(reading.response()));
    sources.add(neighbours.apply(grouping.neighbours()));
    return new Calibration(fuse(grouping.means(), Tensors.concat(1, sources)), readings);
  }

  /** Eq. 6: a gate weighs the levels' responses and the neighbours, given as [M, sources × d]. */
  private Tensor fuse(Tensor segments, Tensor sources) {
    int count = segments.size(0);
    Tensor shares =
        gate.apply(Tensors.concat(1, segments, sources)).softmax().reshape(count, 1, -1);
    Tensor mixed = shares.matmul(sources.reshape(count, -1, segments.size(1))).reshape(count, -1);
    Tensor fused = norm.apply(segments.plus(mixed));
    return fused.plus(mlp.apply(fused));
  }
}
