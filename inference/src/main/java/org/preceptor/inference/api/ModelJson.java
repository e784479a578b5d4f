package org.preceptor.inference.api;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Reads and writes the JSON files of a model folder. A fault is refused with its file and place.
 */
public final class ModelJson {
  private static final long MAX_BYTES = 16L << 20;
  private static final StreamReadConstraints LIMITS =
      StreamReadConstraints.builder().maxNestingDepth(100).maxTokenCount(2_000_000).build();
  private static final ObjectMapper MAPPER =
      JsonMapper.builder(JsonFactory.builder().streamReadConstraints(LIMITS).build())
          .addModules(new Jdk8Module(), new JavaTimeModule())
          .enable(SerializationFeature.INDENT_OUTPUT)
          .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
          .withConfigOverride(
              Optional.class,
              override -> override.setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.SET)))
          .build();

  private ModelJson() {}

  /** Reads a file as a record, all of whose fields must be present. */
  public static <T> T read(Path file, Class<T> type) {
    return convert(file, tree(file), type);
  }

  /** Reads a file that holds a JSON object. */
  public static JsonNode tree(Path file) {
    try {
      if (Files.size(file) > MAX_BYTES) {
        throw new RefusedException(file + " is over the limit of 16 MB for a model's JSON file.");
      }
      JsonNode json = parse(file, Files.readAllBytes(requireOrdinary(file)));
      if (!json.isObject()) {
        throw new RefusedException(file + " is damaged: it does not hold a JSON object.");
      }
      return json;
    } catch (NoSuchFileException e) {
      throw new RefusedException(file + " is missing, so the model cannot be used.", e);
    } catch (JsonProcessingException e) {
      String line = e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNr();
      throw new RefusedException(file + " is damaged: it is not valid JSON" + line + ".", e);
    } catch (IOException e) {
      throw new RefusedException(file + " cannot be read: " + e.getMessage(), e);
    }
  }

  /** Parses JSON that came from a file, within limits that keep its tree small. */
  public static JsonNode parse(Path file, byte[] json) throws IOException {
    try {
      return MAPPER.readTree(json);
    } catch (StreamConstraintsException e) {
      throw new RefusedException(
          "%s is beyond the limit of %d levels and %d items, or has an endless value."
              .formatted(file, LIMITS.getMaxNestingDepth(), LIMITS.getMaxTokenCount()),
          e);
    }
  }

  /** Refuses a folder, or a link to a device or a pipe, which could be read for ever. */
  public static Path requireOrdinary(Path file) {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new RefusedException(file + " is not an ordinary file, so the model cannot be used.");
    }
    return file;
  }

  /** Writes a record as a file. */
  public static void write(Path file, Object value) {
    try {
      // Unlike Files.writeString, this does not fail on half of a surrogate pair.
      Files.write(file, (MAPPER.writeValueAsString(value) + "\n").getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write " + file, e);
    }
  }

  /** As {@link #read}, for a file's {@link #tree}. */
  public static <T> T convert(Path file, JsonNode json, Class<T> type) {
    try {
      return MAPPER.treeToValue(json, type);
    } catch (JsonProcessingException e) {
      throw new RefusedException(file + " is damaged: " + field(e) + " is missing or wrong.", e);
    }
  }

  private static String field(JsonProcessingException fault) {
    if (fault instanceof JsonMappingException mapping && !mapping.getPath().isEmpty()) {
      return mapping.getPath().stream()
          .map(step -> Objects.toString(step.getFieldName(), Integer.toString(step.getIndex())))
          .collect(Collectors.joining(".", "\"", "\""));
    }
    return "a value";
  }
}
