package org.preceptor.inference.higata;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.preceptor.inference.api.MemoryBudget;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.text.Decoding;
import org.preceptor.inference.train.Hyperparameters;

/**
 * How a report model is asked, and how it writes. These settings can change after training.
 *
 * @param exact whether a pretrained language model keeps 32 bits a weight on the CPU, instead of 8
 */
record GenerationConfig(String prompt, Decoding decoding, int maxTokens, boolean exact) {
  private static final String USUAL_PROMPT = "Assess the skill shown in this video.";

  static GenerationConfig read(Hyperparameters settings, Preset preset) {
    boolean paper = preset == Preset.PAPER;
    Map<String, Decoding> ways =
        Map.of(
            "greedy",
            Decoding.greedy(),
            "beam",
            Decoding.beam(settings.whole("decoding.beams", 4, 2, 16)),
            "sampled",
            Decoding.sampled(
                settings.real("decoding.temperature", 0.7, 0.01, 5),
                settings.real("decoding.topP", 0.9, 0.01, 1),
                settings.whole("decoding.seed", 1, 0, Integer.MAX_VALUE)));
    String way =
        settings.choice("decoding", paper ? "beam" : "greedy", "greedy", "beam", "sampled");
    return new GenerationConfig(
        settings.words("prompt", USUAL_PROMPT, 2000),
        Objects.requireNonNull(ways.get(way)),
        settings.whole("maxTokens", paper ? 128 : 256, 8, 4096),
        settings
            .choice(MemoryBudget.WEIGHTS, "int8", "int8", MemoryBudget.EXACT)
            .equals(MemoryBudget.EXACT));
  }

  /** A card's wording with changes, which are refused if they are about anything else. */
  static GenerationConfig changed(ModelCard card, Map<String, String> changes) {
    Hyperparameters alone = new Hyperparameters(changes);
    read(alone, card.preset());
    alone.refuseUnknown();
    Map<String, String> merged = new HashMap<>(card.settings());
    merged.putAll(changes);
    return read(new Hyperparameters(merged), card.preset());
  }

  /** The same request, for a quick look at how an answer starts. */
  GenerationConfig glimpse(int tokens) {
    return new GenerationConfig(prompt, Decoding.greedy(), Math.min(tokens, maxTokens), exact);
  }
}
