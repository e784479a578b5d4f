package org.preceptor.benchmarks;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import org.preceptor.app.video.Recording;
import org.preceptor.app.video.Sampler;
import org.preceptor.inference.api.Sampling;

/** A picture a second, as a model is given them: THREADS VIDEO WIDTH HEIGHT. */
public final class Sample {
  private Sample() {}

  public static void main(String[] arguments) {
    LongAdder pictures = new LongAdder();
    new Sampler(Recording.open(List.of(Path.of(arguments[1]))))
        .sample(
            new Sampling(1, Integer.parseInt(arguments[2]), Integer.parseInt(arguments[3])),
            picture -> pictures.increment());
    Measurements.print(Map.of("pictures", pictures.doubleValue()));
  }
}
