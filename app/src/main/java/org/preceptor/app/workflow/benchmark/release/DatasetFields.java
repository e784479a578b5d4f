package org.preceptor.app.workflow.benchmark.release;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * A record's fields as Hugging Face's YAML declares them. Left to guess, {@code datasets} fails on
 * a field that is empty in one split and not in another.
 */
final class DatasetFields {
  private static final Map<Type, String> TYPES =
      Map.of(
          String.class,
          "string",
          boolean.class,
          "bool",
          double.class,
          "float64",
          OptionalDouble.class,
          "float64");

  private DatasetFields() {}

  static String of(Class<?> record) {
    return Stream.of(record.getRecordComponents())
        .map(
            field ->
                "- name: "
                    + quoted(field.getName())
                    + "\n"
                    + type(field.getGenericType()).indent(2))
        .collect(joining());
  }

  /** YAML 1.1 reads a bare y as true. */
  private static String quoted(String name) {
    return name.equals("y") ? "'y'" : name;
  }

  private static String type(Type type) {
    if (type instanceof ParameterizedType generic) {
      Class<?> content = (Class<?>) generic.getActualTypeArguments()[0];
      return generic.getRawType().equals(List.class) ? "list:\n" + of(content) : type(content);
    }
    if (type instanceof Class<?> nested && nested.isRecord()) {
      return "struct:\n" + of(nested);
    }
    return "dtype: " + Objects.requireNonNull(TYPES.get(type));
  }
}
