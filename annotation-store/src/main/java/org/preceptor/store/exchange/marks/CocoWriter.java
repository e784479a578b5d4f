package org.preceptor.store.exchange.marks;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BoundingBox;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Presence;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.json.Documents;

/** COCO's JSON for each case, with a picture for each frame that was looked at for boxes. */
final class CocoWriter implements MarkWriter {
  private static final int MOST_DECIMALS = 6;

  private record Document(
      Info info, List<Image> images, List<Annotation> annotations, List<Category> categories) {}

  private record Info(String description) {}

  private record Image(int id, @JsonProperty("file_name") String fileName, int width, int height) {}

  private record Annotation(
      int id,
      @JsonProperty("image_id") int imageId,
      @JsonProperty("category_id") int categoryId,
      List<Double> bbox,
      double area,
      int iscrowd) {}

  private record Category(int id, String name, String supercategory) {}

  @Override
  public String name() {
    return "coco";
  }

  @Override
  public Map<String, String> write(List<ExportedMarks> cases, Context context) {
    Map<String, String> files = new LinkedHashMap<>();
    for (ExportedMarks each : cases) {
      if (!each.marks().in(Mark.Layer.BOXES).isEmpty()) {
        files.put(each.subject().label() + ".json", Documents.write(document(each, context)));
      }
    }
    return files;
  }

  private static Document document(ExportedMarks exported, Context context) {
    Case subject = exported.subject();
    FrameClock clock = context.clocks().apply(subject.label());
    MarkedFrames frames = new MarkedFrames(clock);
    MarkSet marks = frames.onWholeFrames(exported.marks().in(Mark.Layer.BOXES));
    List<LaneLabel> labels =
        subject.procedure().laneLabels().stream().filter(marks.labels()::contains).toList();
    List<Presence> presences = labels.stream().map(marks::presence).toList();
    if (!subject.hasVideo()) {
      context
          .notes()
          .accept(
              "%s has no video, so its pictures are given as 1 wide and 1 high."
                  .formatted(subject.label()));
    }
    List<Image> images = new ArrayList<>();
    List<Annotation> annotations = new ArrayList<>();
    for (long frame : frames.within(MarkedFrames.said(marks), 1)) {
      Time start = clock.startOf(frame);
      Optional<VideoPart> part = partAt(subject, start);
      Image image =
          new Image(
              images.size() + 1,
              String.format(Locale.ROOT, "frame_%06d.png", frame),
              part.map(VideoPart::width).orElse(1),
              part.map(VideoPart::height).orElse(1));
      images.add(image);
      for (int at = 0; at < labels.size(); at++) {
        for (BoundingBox box : presences.get(at).boxesAt(start)) {
          List<Double> sides =
              List.of(
                  pixels(box.x(), image.width),
                  pixels(box.y(), image.height),
                  pixels(box.width(), image.width),
                  pixels(box.height(), image.height));
          annotations.add(
              new Annotation(
                  annotations.size() + 1, image.id, at + 1, sides, sides.get(2) * sides.get(3), 0));
        }
      }
    }
    return new Document(
        new Info(description(exported)),
        images,
        annotations,
        IntStream.range(0, labels.size())
            .mapToObj(at -> new Category(at + 1, labels.get(at).label(), labels.get(at).lane()))
            .toList());
  }

  private static String description(ExportedMarks exported) {
    return (exported.author() instanceof Author.Model ? "Draft boxes by the model " : "Boxes by ")
        + exported.author().name()
        + (exported.subject().synthetic() ? ", on a synthetic case" : "");
  }

  private static Optional<VideoPart> partAt(Case subject, Time time) {
    Time end = Time.ZERO;
    for (VideoPart part : subject.parts()) {
      end = end.plus(part.duration());
      if (time.isBefore(end)) {
        return Optional.of(part);
      }
    }
    return subject.parts().stream().reduce((first, second) -> second);
  }

  /** With the fewest decimals that read back as the same share. */
  private static double pixels(double share, int side) {
    BigDecimal exact = BigDecimal.valueOf(share).multiply(BigDecimal.valueOf(side));
    return IntStream.range(0, MOST_DECIMALS)
        .mapToDouble(decimals -> exact.setScale(decimals, RoundingMode.HALF_UP).doubleValue())
        .filter(pixels -> BoundingBox.rounded(pixels / side) == share)
        .findFirst()
        .orElse(exact.doubleValue());
  }
}
