package org.preceptor.inference.backbone;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.api.ResourceShortage;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.nn.HalfPrecision;
import org.preceptor.inference.nn.Images;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.weights.Digest;
import org.preceptor.inference.weights.Loaded;

/** A frozen network that looks at the endoscope's picture alone. Closing it frees its weights. */
public final class PatchEncoder implements AutoCloseable {
  private final Loaded<PatchNetwork> loaded;
  private final Parameters rounded;
  private final Normalisation colours;
  private final int width;
  private final int height;
  private final Patches.Grid grid;

  private PatchEncoder(
      Loaded<PatchNetwork> loaded,
      Parameters rounded,
      Normalisation colours,
      int width,
      int height) {
    int side = loaded.network().patchSize();
    this.loaded = loaded;
    this.rounded = rounded;
    this.colours = colours;
    this.width = width;
    this.height = height;
    this.grid = new Patches.Grid(height / side, width / side, loaded.network().tokenWidth());
  }

  /** Takes over the weights, exact and rounded. The field of view is brought to the given size. */
  static PatchEncoder of(
      Loaded<PatchNetwork> loaded,
      Parameters rounded,
      Normalisation colours,
      int width,
      int height) {
    int side = loaded.network().patchSize();
    if (width % side != 0 || height % side != 0) {
      loaded.close();
      throw new RefusedException(
          "The settings frames.width and frames.height are %d and %d, but this encoder needs multiples of %d."
              .formatted(width, height, side));
    }
    return new PatchEncoder(loaded, rounded, colours, width, height);
  }

  public Patches.Grid grid() {
    return grid;
  }

  /** Frames are asked for so large that the smallest field of view is not enlarged. */
  Sampling sampling(Rate rate) {
    return new Sampling(rate, width * 8 / 9 * 2, height * 9 / 14 * 2);
  }

  /** Changes whenever its patches would, by more than devices differ in their rounding. */
  String identity() {
    return Digest.of(loaded.parameters()) + colours + width + "x" + height;
  }

  /** Of frames as {@link #sampling} gives them. Where memory is short, it takes fewer at once. */
  List<Patches> encode(List<byte[]> frames, Sampling size) {
    List<FieldOfView> views =
        frames.stream().map(frame -> FieldOfView.of(frame, size.width(), size.height())).toList();
    try (Scope scope = Scope.open()) {
      List<Tensor> fields = new ArrayList<>();
      for (int i = 0; i < frames.size(); i++) {
        Tensor frame = Tensors.ofBytes(frames.get(i), 1, size.height(), size.width(), 3);
        fields.add(Images.resizeAntialiased(views.get(i).cut(frame), height, width));
      }
      Tensor pictures = colours.normalise(Tensors.concat(0, fields));
      float[] features = HalfPrecision.whereFaster(() -> loaded.network().patchTokens(pictures));
      return IntStream.range(0, frames.size())
          .mapToObj(i -> Patches.quantised(views.get(i), features, i, grid))
          .toList();
    } catch (RuntimeException e) {
      if (frames.size() == 1 || !ResourceShortage.MEMORY.caused(e)) {
        throw e;
      }
      int half = frames.size() / 2;
      return Stream.of(frames.subList(0, half), frames.subList(half, frames.size()))
          .flatMap(some -> encode(some, size).stream())
          .toList();
    }
  }

  @Override
  public void close() {
    rounded.close();
    loaded.close();
  }
}
