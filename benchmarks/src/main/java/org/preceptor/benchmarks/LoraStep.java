package org.preceptor.benchmarks;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import org.preceptor.inference.api.DeviceChoice;
import org.preceptor.inference.api.MemoryBudget;
import org.preceptor.inference.nn.AdamW;
import org.preceptor.inference.nn.Gradients;
import org.preceptor.inference.nn.Losses;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Torch;
import org.preceptor.inference.text.Decoder;
import org.preceptor.inference.text.Lora;
import org.preceptor.inference.text.PretrainedLanguage;

/** Steps of LoRA on one report, as published: THREADS FOLDER PROMPT_TOKENS REPORT_TOKENS STEPS. */
public final class LoraStep {
  private LoraStep() {}

  public static void main(String[] arguments) {
    Torch.start(DeviceChoice.parse("cpu"), Integer.parseInt(arguments[0]));
    int promptTokens = Integer.parseInt(arguments[2]);
    int[] tokens =
        IntStream.range(10, 10 + promptTokens + Integer.parseInt(arguments[3])).toArray();
    int steps = Integer.parseInt(arguments[4]);
    try (Scope scope = Scope.open();
        Parameters adapter = Parameters.fresh();
        PretrainedLanguage model =
            PretrainedLanguage.open(
                Path.of(arguments[1]), MemoryBudget.mainMemory(), MemoryBudget.Use.TRAINING)) {
      Decoder decoder = model.decoder().adapted(new Lora(adapter, 8, 16, 0.2));
      try (Gradients gradients = new Gradients(adapter.trainable().values());
          AdamW optimiser = new AdamW(gradients, 0.01, 1)) {
        Runnable step =
            () -> {
              gradients.of(() -> loss(decoder, tokens, promptTokens));
              optimiser.step(1e-5);
            };
        step.run();
        long start = System.nanoTime();
        IntStream.range(0, steps).forEach(unused -> step.run());
        Measurements.print(Map.of("seconds", (System.nanoTime() - start) / 1e9 / steps));
      }
    }
  }

  private static Tensor loss(Decoder decoder, int[] tokens, int promptTokens) {
    int[] labels = Arrays.copyOfRange(tokens, promptTokens, tokens.length);
    Tensor states =
        decoder.states(decoder.embed(tokens)).slice(1, promptTokens - 1, tokens.length - 1);
    return Losses.crossEntropy(decoder.logits(states.reshape(labels.length, -1)), labels);
  }
}
