package org.preceptor.inference.httnet;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.HeatMaps;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.backbone.FrameEncoder;
import org.preceptor.inference.nn.Gradients;
import org.preceptor.inference.nn.Losses;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/**
 * Grad-CAM (Selvaraju et al., 2017) through the whole model. The gradient of a phase's probability,
 * or of the attention to a unit, says which way a frame's feature should move to raise it. A part
 * of the picture is hot as far as it moves the feature that way.
 */
final class HeatMapper {
  /** A scalar to explain, from a clip's output and the phases shown for its frames. */
  private interface Target {
    Tensor of(HttNet.Output output, int[] shown);
  }

  private final PhaseReader reader;
  private final FrameEncoder encoder;

  HeatMapper(PhaseReader reader, FrameEncoder encoder) {
    this.reader = reader;
    this.encoder = encoder;
  }

  /** {@code units} are those that the network attends to, which may be none. */
  HeatMaps of(Footage footage, Tensor features, List<String> units, Monitor monitor) {
    Timeline timeline = reader.read(features);
    int[] owners = Run.owners(timeline.runs());
    List<Target> targets = new ArrayList<>();
    targets.add((output, shown) -> Losses.crossEntropy(output.frames(), shown).times(-1));
    IntStream.range(0, units.size())
        .forEach(unit -> targets.add((output, shown) -> attention(output, unit)));

    List<Tensor> directions = new ArrayList<>();
    for (Target target : targets) {
      monitor.progress("Tracing the evidence", 0.2 * directions.size() / targets.size());
      // Summed over each segment, which steadies the maps and keeps a long case small.
      directions.add(
          Scope.tidy(
              () ->
                  gradient(features, timeline.labels(), target)
                      .sumInto(timeline.runs().size(), owners)));
    }
    Tensor bySegment = Tensors.concat(1, directions).reshape(-1, targets.size(), encoder.width());

    Painter painter = new Painter(bySegment, owners, monitor.part(0.2, 1));
    footage.sample(encoder.sampling(), painter::add);
    return new HeatMaps(
        encoder.sampling().rate(),
        painter.columns,
        painter.rows,
        units,
        painter.heat.toByteArray());
  }

  private static Tensor attention(HttNet.Output output, int unit) {
    Tensor weights =
        Objects.requireNonNull(output.readings().get(Level.UNITS)).weightsBeforeSelection();
    return weights.select(1, unit).plus(1e-9).log().sum();
  }

  private Tensor gradient(Tensor features, int[] phases, Target target) {
    int length = reader.clipLength(features);
    List<Tensor> clips = new ArrayList<>();
    for (int start = 0; start < phases.length; start += length) {
      int[] shown = Arrays.copyOfRange(phases, start, Math.min(phases.length, start + length));
      clips.add(
          Gradients.slope(
              features.slice(0, start, start + length),
              clip -> target.of(reader.apply(clip, new WholeClip()), shown)));
    }
    return Tensors.concat(0, clips);
  }

  private final class Painter {
    private final Tensor directions;
    private final int[] owners;
    private final Monitor monitor;
    private final ByteArrayOutputStream heat = new ByteArrayOutputStream();
    private int painted;
    private int rows;
    private int columns;

    Painter(Tensor directions, int[] owners, Monitor monitor) {
      this.directions = directions;
      this.owners = owners;
      this.monitor = monitor;
    }

    void add(byte[] picture) {
      monitor.progress("Drawing the heat maps", (double) painted / owners.length);
      Sampling size = encoder.sampling();
      try (Scope scope = Scope.open()) {
        Tensor parts =
            encoder.contributions(Tensors.ofBytes(picture, 1, size.height(), size.width(), 3));
        rows = parts.size(1);
        columns = parts.size(2);
        Tensor cells = parts.reshape(rows * columns, -1);
        Tensor wanted = directions.select(0, owners[painted++]).reshape(-1, encoder.width());
        for (float[] map : wanted.matmul(cells.minus(cells.mean(0)).transpose(0, 1)).toRows()) {
          write(map);
        }
      }
    }

    private void write(float[] map) {
      float hottest = Float.MIN_NORMAL;
      for (float value : map) {
        hottest = Math.max(hottest, value);
      }
      for (float value : map) {
        heat.write(Math.round(Math.max(0, value) / hottest * 255));
      }
    }
  }
}
