package org.preceptor.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.preceptor.inference.api.DeviceChoice;
import org.preceptor.inference.api.MemoryBudget;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Torch;
import org.preceptor.inference.text.Decoding;
import org.preceptor.inference.text.Lora;
import org.preceptor.inference.text.PretrainedLanguage;

/** Greedy decoding as a report model does it: THREADS FOLDER PROMPT_TOKENS NEW_TOKENS. */
public final class Decode {
  private Decode() {}

  public static void main(String[] arguments) {
    Torch.start(DeviceChoice.parse("cpu"), Integer.parseInt(arguments[0]));
    int[] prompt = IntStream.range(10, 10 + Integer.parseInt(arguments[2])).toArray();
    List<Long> times = new ArrayList<>();
    try (Scope scope = Scope.open();
        Parameters adapter = Parameters.fresh();
        PretrainedLanguage model =
            PretrainedLanguage.compact(
                Path.of(arguments[1]), MemoryBudget.mainMemory(), new Lora(adapter, 8, 16, 0))) {
      Decoding.greedy()
          .write(
              model.decoder(),
              model.tokenizer(),
              model.decoder().embed(prompt),
              Integer.parseInt(arguments[3]),
              written -> times.add(System.nanoTime()));
    }
    int last = times.size() - 1;
    Measurements.print(Map.of("seconds", (times.get(last) - times.get(0)) / 1e9 / last));
  }
}
