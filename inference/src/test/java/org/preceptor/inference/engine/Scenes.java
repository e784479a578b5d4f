package org.preceptor.inference.engine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.function.Consumer;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.api.RatingScale;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.api.TrainingCase;

/** Synthetic footage whose colour is its phase, and whose square flickers when skill is poor. */
final class Scenes {
  static final ProcedureText PROCEDURE =
      new ProcedureText(
          List.of(
              new ProcedureText.Phase("Red", "the scene is red"),
              new ProcedureText.Phase("Green", "the scene is green"),
              new ProcedureText.Phase("Blue", "the scene is blue")),
          List.of(
              new ProcedureText.Transition("Red", "Green", "red gives way to green"),
              new ProcedureText.Transition("Green", "Blue", "green gives way to blue")),
          List.of(
              new ProcedureText.Unit("warmth", "a warm colour", List.of("Red")),
              new ProcedureText.Unit("coolness", "a cool colour", List.of("Green", "Blue"))));
  static final RatingScale SCALE = new RatingScale(List.of("Steadiness", "Never scored"), 1, 5);
  static final ModelCard.Scope SCOPE = new ModelCard.Scope("colours", 1, "steadiness", 1, true);
  static final String GOOD = "Overall rating 5 of 5. The picture was steady.";
  static final String POOR = "Overall rating 1 of 5. It flickered badly, and needs practice.";

  private static final long SECOND = 1_000_000;

  private Scenes() {}

  /** A case whose three phases last the given numbers of seconds. */
  static TrainingCase scene(boolean steady, int red, int green, int blue) {
    List<TrainingCase.Span> spans =
        List.of(
            new TrainingCase.Span("Red", 0, red * SECOND),
            new TrainingCase.Span("Green", red * SECOND, (red + green) * SECOND),
            new TrainingCase.Span("Blue", (red + green) * SECOND, (red + green + blue) * SECOND));
    double score = steady ? 5 : 1;
    String id = "scene-" + steady + "-" + red + "-" + green + "-" + blue;
    return new TrainingCase(
        id,
        new Painted(id, spans, steady),
        spans,
        Optional.of(
            new TrainingCase.Assessment(
                Map.of("Steadiness", score), OptionalDouble.of(score), steady ? GOOD : POOR)));
  }

  private record Painted(String fingerprint, List<TrainingCase.Span> spans, boolean steady)
      implements Footage {
    @Override
    public long durationMicros() {
      return spans.get(2).endMicros();
    }

    @Override
    public void window(Sampling sampling, int first, int count, Consumer<byte[]> pictures) {
      Random noise = new Random(fingerprint.hashCode());
      byte[] picture = new byte[sampling.bytesPerPicture()];
      for (int sample = first; sample < first + count; sample++) {
        long shown = sampling.centreMicros(sample);
        int colour =
            shown < spans.get(0).endMicros() ? 0 : shown < spans.get(1).endMicros() ? 1 : 2;
        for (int i = 0; i < picture.length; i++) {
          boolean lit = !steady && sample % 2 == 0 && i < picture.length / 2;
          picture[i] = (byte) ((i % 3 == colour ? 140 : 40) + (lit ? 70 : 0) + noise.nextInt(20));
        }
        pictures.accept(picture);
      }
    }
  }
}
