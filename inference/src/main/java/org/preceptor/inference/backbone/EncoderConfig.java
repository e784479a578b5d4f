package org.preceptor.inference.backbone;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.preceptor.inference.api.ModelJson;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.Tensor;

/** The numbers that shape an encoder, from a {@code config.json} or from a card's settings. */
record EncoderConfig(Path file, JsonNode json) {
  private static final int LARGEST = 1 << 16;

  static EncoderConfig in(Path file) {
    return new EncoderConfig(file, ModelJson.tree(file));
  }

  EncoderConfig at(String name) {
    return new EncoderConfig(file, json.path(name));
  }

  int whole(String name) {
    return whole(name, 0);
  }

  /** transformers may leave out a value that is its {@code usual} one. */
  int whole(String name, int usual) {
    int value = json.hasNonNull(name) ? json.get(name).asInt() : usual;
    if (value > LARGEST) {
      throw unusable("\"%s\" is over the limit of %d".formatted(name, LARGEST));
    }
    if (value < 1) {
      throw wrong(name);
    }
    return value;
  }

  /** A count that must divide {@code whole}, as heads divide a width. */
  int divisor(String name, int usual, int whole) {
    int value = whole(name, usual);
    if (whole % value != 0) {
      throw wrong(name);
    }
    return value;
  }

  double positive(String name, double usual) {
    double value = json.hasNonNull(name) ? json.get(name).asDouble() : usual;
    if (!(value > 0) || Double.isInfinite(value)) {
      throw wrong(name);
    }
    return value;
  }

  boolean flag(String name, boolean usual) {
    return json.path(name).asBoolean(usual);
  }

  Layer activation(String usual) {
    return switch (json.path("hidden_act").asText(usual)) {
      case "gelu" -> Tensor::gelu;
      case "gelu_fast", "gelu_new", "gelu_pytorch_tanh" -> Tensor::geluTanh;
      case "quick_gelu" -> input -> input.times(input.times(1.702).sigmoid());
      case "silu", "swish" -> Tensor::silu;
      default -> throw wrong("hidden_act");
    };
  }

  RefusedException wrong(String name) {
    return unusable("\"" + name + "\" is missing or wrong");
  }

  RefusedException unusable(String cause) {
    return new RefusedException("%s cannot be used as a video encoder: %s.".formatted(file, cause));
  }
}
