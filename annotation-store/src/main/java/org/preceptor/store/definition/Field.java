package org.preceptor.store.definition;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.text.TextFile;
import org.preceptor.store.text.WholeNumber;

/** A place in a JSON file, whose errors say where they are in words that its editor can follow. */
public record Field(String file, String path, JsonNode node) {
  private static final int MAX_DEPTH = 100;
  private static final int MAX_TOKENS = 3_000_000;
  private static final StreamReadConstraints LIMITS =
      StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).maxTokenCount(MAX_TOKENS).build();
  private static final ObjectMapper JSON =
      JsonMapper.builder(JsonFactory.builder().streamReadConstraints(LIMITS).build())
          .enable(
              JsonReadFeature.ALLOW_TRAILING_COMMA,
              JsonReadFeature.ALLOW_JAVA_COMMENTS,
              JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  public static Field root(TextFile file) {
    try {
      return new Field(file.name(), "", JSON.readTree(file.text()));
    } catch (StreamConstraintsException e) {
      throw new BadInputException(
          "%s is beyond the limit of %d levels and %d items, or has an endless value."
              .formatted(file.name(), MAX_DEPTH, MAX_TOKENS),
          e);
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      String place =
          at == null ? "" : ", line %d, column %d".formatted(at.getLineNr(), at.getColumnNr());
      // Jackson appends its own account of the place, and the names of its settings.
      String cause = e.getOriginalMessage().split(" \\((start marker|for |\\d+, from)|\n", 2)[0];
      throw new BadInputException(
          "%s%s: this is not valid JSON (%s).".formatted(file.name(), place, cause), e);
    }
  }

  /** Checks that this is an object with no other fields than these, which catches misspellings. */
  Field with(String... names) {
    for (String name : names()) {
      if (!List.of(names).contains(name)) {
        throw error(
            "\"%s\" is not one of the fields %s.".formatted(name, String.join(", ", names)));
      }
    }
    return this;
  }

  public List<String> names() {
    if (!node.isObject()) {
      throw error("this should be an object, in { }.");
    }
    return node.properties().stream().map(Map.Entry::getKey).toList();
  }

  public Field get(String name) {
    return find(name).orElseThrow(() -> error("\"" + name + "\" is missing."));
  }

  public Optional<Field> find(String name) {
    return node.hasNonNull(name)
        ? Optional.of(new Field(file, path.isEmpty() ? name : path + ", " + name, node.get(name)))
        : Optional.empty();
  }

  public String text() {
    if (!node.isTextual() && !node.isIntegralNumber()) {
      throw error("this should be text, in quotes.");
    }
    return node.asText().strip();
  }

  public int integer() {
    return WholeNumber.parse(node.asText())
        .orElseThrow(() -> error("this should be a whole number."));
  }

  /** A number of a size that a time can have. */
  public double number() {
    double number = node.isNumber() || node.isTextual() ? node.asDouble(Double.NaN) : Double.NaN;
    if (Double.isNaN(number) || Math.abs(number) > 1e12) {
      throw error("this should be a number.");
    }
    return number;
  }

  /** A {@link #number} from 0 up. */
  public double amount() {
    if (number() < 0) {
      throw error("this cannot be negative.");
    }
    return number();
  }

  public boolean flag() {
    if (!node.isBoolean()) {
      throw error("this should be true or false.");
    }
    return node.asBoolean();
  }

  public <T> List<T> list(Function<Field, T> reader) {
    if (!node.isArray()) {
      throw error("this should be a list, in [ ].");
    }
    return IntStream.range(0, node.size())
        .mapToObj(
            i -> reader.apply(new Field(file, (path + " no. " + (i + 1)).strip(), node.get(i))))
        .toList();
  }

  /** The list under this name, which may be left out when it is empty. */
  public <T> List<T> list(String name, Function<Field, T> reader) {
    return find(name).map(field -> field.list(reader)).orElse(List.of());
  }

  /** The items under this name, of which there are none if it is anything but a list. */
  public List<Field> items(String name) {
    return find(name).filter(field -> field.node.isArray()).map(Field::oneOrMany).orElse(List.of());
  }

  /** The items of a list, or else this alone. */
  public List<Field> oneOrMany() {
    return node.isArray() ? list(Function.identity()) : List.of(this);
  }

  /** Does something with this value, and says where it was if that refuses. */
  public void check(Runnable use) {
    build(
        () -> {
          use.run();
          return this;
        });
  }

  /** Builds a value that checks itself, and says where it was if it refuses. */
  public <T> T build(Supplier<T> constructor) {
    try {
      return constructor.get();
    } catch (BadInputException e) {
      throw String.valueOf(e.getMessage()).startsWith(file) ? e : e.at(place());
    }
  }

  public BadInputException error(String cause) {
    return new BadInputException(place() + ": " + cause);
  }

  public String place() {
    return path.isEmpty() ? file : file + ", " + path;
  }
}
