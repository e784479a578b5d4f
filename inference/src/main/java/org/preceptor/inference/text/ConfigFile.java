package org.preceptor.inference.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.preceptor.inference.api.ModelJson;
import org.preceptor.inference.api.RefusedException;

/** A language model's {@code config.json}, or an object inside it. */
record ConfigFile(Path file, JsonNode json) {
  private static final int LARGEST_SIZE = 1 << 20;

  /** Each family of language models, by its {@code model_type}. */
  private static final SortedMap<String, Function<ConfigFile, Architecture>> FAMILIES =
      new TreeMap<>(Map.of("gemma2", Gemma2::read, "llama", Llama::read, "qwen2", Qwen2::read));

  static ConfigFile in(Path folder) {
    Path file = folder.resolve("config.json");
    return new ConfigFile(file, ModelJson.tree(file));
  }

  /** The network that it describes. */
  Architecture architecture() {
    String type = json.path("model_type").asText();
    Function<ConfigFile, Architecture> family = FAMILIES.get(type);
    if (family == null) {
      throw refusal(
          "its model_type is \"%s\", and the language models that can be used are %s"
              .formatted(type, String.join(", ", FAMILIES.keySet())));
    }
    return family.apply(this);
  }

  /** Completes an architecture with the sizes that every family names alike. */
  Architecture sized(
      List<Double> frequencies,
      boolean usuallyTied,
      Set<Architecture.Trait> traits,
      Optional<Architecture.Limits> limits) {
    Set<Architecture.Trait> all = new HashSet<>(traits);
    if (json.path("tie_word_embeddings").asBoolean(usuallyTied)) {
      all.add(Architecture.Trait.TIED_HEAD);
    }
    int heads = size("num_attention_heads");
    int keyHeads = has("num_key_value_heads") ? size("num_key_value_heads") : heads;
    if (heads % keyHeads != 0) {
      throw refusal("its %d heads cannot share %d key heads".formatted(heads, keyHeads));
    }
    return new Architecture(
        size("vocab_size"),
        size("hidden_size"),
        size("num_hidden_layers"),
        heads,
        keyHeads,
        size("intermediate_size"),
        positive("rms_norm_eps"),
        frequencies,
        Set.copyOf(all),
        limits);
  }

  /** The rotary frequencies before any scaling. */
  List<Double> frequencies() {
    int headWidth =
        has("head_dim") ? size("head_dim") : size("hidden_size") / size("num_attention_heads");
    ConfigFile holder = rope().has("rope_theta") ? rope() : this;
    return Rotary.frequencies(
        headWidth, holder.has("rope_theta") ? holder.positive("rope_theta") : 10_000);
  }

  /** How positions are stretched. Transformers 5 renamed the entry. */
  ConfigFile rope() {
    return new ConfigFile(
        file, json.path(has("rope_parameters") ? "rope_parameters" : "rope_scaling"));
  }

  /** The kind of {@link #rope} scaling, which is refused unless it is none or one of these. */
  String ropeType(String... known) {
    JsonNode rope = rope().json;
    String type = rope.path("rope_type").asText(rope.path("type").asText("default"));
    if (!type.equals("default") && !List.of(known).contains(type)) {
      throw refusal("it scales positions by \"%s\", which Preceptor cannot do".formatted(type));
    }
    return type;
  }

  /** Refuses a variant that would load, but compute something else. */
  void requireOff(String... options) {
    for (String option : options) {
      if (json.path(option).asBoolean()) {
        throw refusal("it turns on %s, which Preceptor cannot do".formatted(option));
      }
    }
  }

  int size(String name) {
    JsonNode value = json.path(name);
    if (!value.isInt() || value.intValue() < 1 || value.intValue() > LARGEST_SIZE) {
      throw refusal("\"%s\" must be a whole number from 1 to %d".formatted(name, LARGEST_SIZE));
    }
    return value.intValue();
  }

  double positive(String name) {
    if (json.path(name).doubleValue() <= 0) {
      throw refusal("\"%s\" must be a number above zero".formatted(name));
    }
    return json.path(name).doubleValue();
  }

  private boolean has(String name) {
    return json.hasNonNull(name);
  }

  private RefusedException refusal(String cause) {
    return new RefusedException(file + " cannot be used: " + cause + ".");
  }
}
