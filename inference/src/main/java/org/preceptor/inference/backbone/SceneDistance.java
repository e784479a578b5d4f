package org.preceptor.inference.backbone;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.nn.Scope;

/** How unlike the rest of its own video each picture is, to a frame encoder. */
public final class SceneDistance {
  /**
   * A quarter of the patches that phases are told from is enough to tell one scene from another.
   */
  public static final int WIDTH = 126;

  public static final int HEIGHT = 98;

  private SceneDistance() {}

  /** For each sample, the cosine distance of its mean patch from the mean of the usual samples'. */
  public static List<Double> of(
      PatchEncoder encoder,
      Path cache,
      Footage footage,
      Rate rate,
      List<Integer> usual,
      Monitor monitor) {
    List<float[]> pictures = new ArrayList<>();
    int[] owners =
        new PatchCache(cache, encoder)
            .scan(
                footage,
                rate,
                batch -> batch.forEach(each -> pictures.add(direction(encoder.grid(), each))),
                monitor);
    float[] centre = new float[encoder.grid().width()];
    for (int sample : usual) {
      float[] picture = pictures.get(owners[sample]);
      for (int i = 0; i < centre.length; i++) {
        centre[i] += picture[i];
      }
    }
    normalise(centre);
    return Arrays.stream(owners).mapToObj(each -> 1 - dot(pictures.get(each), centre)).toList();
  }

  private static float[] direction(Patches.Grid grid, Patches picture) {
    try (Scope scope = Scope.open()) {
      return normalise(
          grid.stack(List.of(picture)).reshape(grid.cells(), grid.width()).mean(0).toFloats());
    }
  }

  private static float[] normalise(float[] vector) {
    float length = (float) Math.sqrt(dot(vector, vector));
    for (int i = 0; i < vector.length; i++) {
      vector[i] /= length;
    }
    return vector;
  }

  private static double dot(float[] one, float[] other) {
    return IntStream.range(0, one.length).mapToDouble(i -> one[i] * other[i]).sum();
  }
}
