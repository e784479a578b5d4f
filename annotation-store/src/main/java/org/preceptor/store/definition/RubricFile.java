package org.preceptor.store.definition;

import java.util.HashMap;
import java.util.Map;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.RubricItem;
import org.preceptor.store.domain.Scale;
import org.preceptor.store.text.TextFile;

/** The JSON form of a {@link Rubric}. */
final class RubricFile {
  private RubricFile() {}

  static Rubric read(TextFile file) {
    Field root =
        Field.root(file).with("id", "version", "name", "source", "scale", "items", "overall");
    return root.build(
        () ->
            new Rubric(
                root.get("id").text(),
                root.get("version").integer(),
                root.get("name").text(),
                scale(root.get("scale")),
                root.get("items").list(RubricFile::item),
                item(root.get("overall")),
                root.get("source").text()));
  }

  private static Scale scale(Field field) {
    field.with("min", "max");
    return field.build(() -> new Scale(field.get("min").integer(), field.get("max").integer()));
  }

  private static RubricItem item(Field field) {
    field.with("name", "aliases", "anchors");
    return field.build(
        () ->
            new RubricItem(
                field.get("name").text(),
                field.list("aliases", Field::text),
                field.find("anchors").map(RubricFile::anchors).orElse(Map.of())));
  }

  private static Map<Integer, String> anchors(Field field) {
    Map<Integer, String> anchors = new HashMap<>();
    for (String points : field.names()) {
      if (!points.matches("[0-9]{1,3}")) {
        throw field.error("\"" + points + "\" should be a point on the scale, such as \"3\".");
      }
      anchors.put(Integer.valueOf(points), field.get(points).text());
    }
    return anchors;
  }
}
