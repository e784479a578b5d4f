package org.preceptor.store.exchange.marks;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.preceptor.store.definition.Field;
import org.preceptor.store.domain.BoundingBox;
import org.preceptor.store.domain.Coverage;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.exchange.CasePart;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.exchange.VideoNames;
import org.preceptor.store.exchange.table.FrameColumns;
import org.preceptor.store.exchange.table.Row;

/** COCO's boxes, on pictures whose names end in the numbers of their frames. */
final class CocoReader implements MarkReader {
  /** Roboflow puts a hash after a picture's own name. */
  private static final Pattern HASH = Pattern.compile("\\.rf\\.\\p{XDigit}+$");

  private static final Pattern LAST_NUMBER = Pattern.compile("(?<!\\d)(\\d++)\\D*+$");

  private record Image(TimeRange shown, double width, double height) {}

  @Override
  public String title() {
    return "COCO's JSON";
  }

  @Override
  public List<ImportedMarks> read(MarkSource source) {
    return source
        .json()
        .filter(root -> root.node().has("images") && root.node().has("categories"))
        .map(root -> read(source, root))
        .stream()
        .toList();
  }

  private static ImportedMarks read(MarkSource source, Field root) {
    CasePart part = source.onlyCase();
    Procedure procedure = source.procedure(part);
    Map<String, Field> names = byId(root.get("categories"), category -> category.get("name"));
    Map<String, Image> images = images(root.get("images"), source.clock(part, Optional.empty()));
    Map<String, LaneLabel> labels = new HashMap<>();
    names.forEach(
        (id, name) -> {
          if (source.settles(procedure, name.text())) {
            labels.put(id, source.label(name.text(), name.place()));
          }
        });
    List<Mark> boxes =
        root.get("annotations")
            .list(
                annotation -> {
                  Field category = annotation.get("category_id");
                  Field name = named(category, names, "category");
                  // A category that no lane has is asked about only if a box has it.
                  LaneLabel what =
                      labels.computeIfAbsent(
                          key(category), id -> source.label(name.text(), name.place()));
                  Image image = named(annotation.get("image_id"), images, "image");
                  return Mark.over(what, image.shown).withBox(box(annotation.get("bbox"), image));
                });
    List<TimeRange> frames = images.values().stream().map(Image::shown).toList();
    return new ImportedMarks(
        part,
        new MarkSet(
            boxes,
            labels.values().stream()
                .map(what -> Coverage.of(what, Mark.Layer.BOXES, frames))
                .toList()),
        frames.stream().map(TimeRange::start).reduce(Time.ZERO, Time::max),
        true);
  }

  private static Map<String, Image> images(Field list, FrameClock clock) {
    Map<Integer, String> files = new HashMap<>();
    return byId(
        list,
        image -> {
          Field file = image.get("file_name");
          int frame = frameOf(file);
          String other = files.put(frame, file.text());
          if (other != null) {
            throw file.error(
                "%s and %s are both frame %d. A file is about one video."
                    .formatted(Row.quoted(other), Row.quoted(file.text()), frame));
          }
          return new Image(
              FlagRuns.span(clock, frame, frame + 1L),
              side(image.get("width")),
              side(image.get("height")));
        });
  }

  private static int frameOf(Field file) {
    String stem = VideoNames.stem(VideoNames.inAddress(file.text()));
    Matcher number = LAST_NUMBER.matcher(HASH.matcher(stem).replaceFirst(""));
    if (!number.find()) {
      throw file.error(Row.quoted(file.text()) + " has no frame number, as frame_000012.png has.");
    }
    return file.build(() -> FrameColumns.requireFrameNumber(number.group(1)));
  }

  private static double side(Field pixels) {
    if (pixels.number() <= 0) {
      throw pixels.error("this should be more than 0.");
    }
    return pixels.number();
  }

  private static BoundingBox box(Field field, Image image) {
    List<Double> pixels = field.list(Field::number);
    if (pixels.size() != 4) {
      throw field.error("a box is four numbers: x, y, width and height.");
    }
    return field.build(
        () ->
            BoundingBox.clipped(
                pixels.get(0) / image.width,
                pixels.get(1) / image.height,
                pixels.get(2) / image.width,
                pixels.get(3) / image.height));
  }

  private static <T> Map<String, T> byId(Field list, Function<Field, T> reader) {
    Map<String, T> items = new HashMap<>();
    for (Field item : list.list(Function.identity())) {
      if (items.put(key(item.get("id")), reader.apply(item)) != null) {
        throw item.error("another has the id " + Row.quoted(key(item.get("id"))) + ".");
      }
    }
    return items;
  }

  /** Scripts often write an id of 1 as 1.0. */
  private static String key(Field id) {
    return id.node().isFloatingPointNumber() ? Integer.toString(id.integer()) : id.text();
  }

  private static <T> T named(Field id, Map<String, T> items, String noun) {
    return Optional.ofNullable(items.get(key(id)))
        .orElseThrow(() -> id.error("no %s has the id %s.".formatted(noun, Row.quoted(key(id)))));
  }
}
