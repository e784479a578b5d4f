package org.preceptor.store.exchange.marks;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.preceptor.store.definition.Field;
import org.preceptor.store.domain.BoundingBox;
import org.preceptor.store.domain.Coverage;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.exchange.CasePart;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.exchange.table.FrameColumns;
import org.preceptor.store.text.WholeNumber;

/** CholecT50's JSON: for each frame, the instruments with their boxes and their verbs. */
final class CholecT50Reader implements MarkReader {
  // A row is the triplet, the instrument, a score, a box, the verb, and then the target and phase.
  private static final int INSTRUMENT = 1;
  private static final int BOX = 3;
  private static final int VERB = 7;
  private static final int NONE = -1;
  private static final String NO_VERB = "null_verb";

  @Override
  public String title() {
    return "CholecT50's JSON";
  }

  @Override
  public List<ImportedMarks> read(MarkSource source) {
    return source
        .json()
        .filter(root -> root.node().path("categories").has("instrument"))
        .map(root -> read(source, root))
        .stream()
        .toList();
  }

  private static ImportedMarks read(MarkSource source, Field root) {
    CasePart part = source.onlyCase();

    Legend instruments = new Legend(root.get("categories").get("instrument"), source);
    Legend verbs = new Legend(root.get("categories").get("verb"), source);
    FrameClock clock =
        source.clock(
            part, root.find("fps").map(fps -> FrameClock.stated(fps.node().asText(), fps.place())));
    Map<LaneLabel, FlagRuns> runs = new HashMap<>();
    Stream.concat(instruments.labels(), verbs.labels())
        .forEach(what -> runs.put(what, new FlagRuns(what)));
    List<Mark> boxes = new ArrayList<>();
    List<TimeRange> boxedFrames = new ArrayList<>();
    NavigableMap<Integer, Field> frames = frames(root.get("annotations"));
    frames.forEach(
        (frame, rows) -> {
          TimeRange shown = FlagRuns.span(clock, frame, frame + 1L);
          Set<LaneLabel> present = new HashSet<>();
          boolean allBoxed = true;
          for (Field row : rows.list(Function.identity())) {
            List<Double> cells = cells(row);
            Optional<LaneLabel> instrument = instruments.of(cells.get(INSTRUMENT), row);
            instrument.ifPresent(present::add);
            verbs.of(cells.get(VERB), row).ifPresent(present::add);
            if (instrument.isPresent()) {
              Optional<BoundingBox> box = box(cells, row);
              box.ifPresent(place -> boxes.add(Mark.over(instrument.get(), shown).withBox(place)));
              allBoxed &= box.isPresent();
            }
          }
          runs.forEach((what, run) -> run.add(shown, present.contains(what)));
          if (allBoxed) {
            boxedFrames.add(shown);
          }
        });
    // Most of the data set has no boxes at all.
    List<Coverage> lookedForBoxes =
        boxes.isEmpty()
            ? List.of()
            : instruments
                .labels()
                .map(what -> Coverage.of(what, Mark.Layer.BOXES, boxedFrames))
                .toList();
    MarkSet marks =
        FlagRuns.marksOf(runs.values(), Optional.empty()).plus(new MarkSet(boxes, lookedForBoxes));
    return new ImportedMarks(part, marks, clock.startOf(frames.lastKey()), true);
  }

  private static NavigableMap<Integer, Field> frames(Field annotations) {
    NavigableMap<Integer, Field> frames = new TreeMap<>();
    for (String name : annotations.names()) {
      int frame = annotations.build(() -> FrameColumns.requireFrameNumber(name));
      if (frames.put(frame, annotations.get(name)) != null) {
        throw annotations.error("frame " + frame + " is given twice.");
      }
    }
    if (frames.isEmpty()) {
      throw annotations.error("there are no frames.");
    }
    return frames;
  }

  private static List<Double> cells(Field row) {
    List<Double> cells = row.list(Field::number);
    if (cells.size() <= VERB) {
      throw row.error("this row ends before its verb.");
    }
    return cells;
  }

  private static Optional<BoundingBox> box(List<Double> cells, Field row) {
    List<Double> sides = cells.subList(BOX, VERB);
    return sides.stream().allMatch(side -> side == NONE)
        ? Optional.empty()
        : Optional.of(
            row.build(
                () -> BoundingBox.clipped(sides.get(0), sides.get(1), sides.get(2), sides.get(3))));
  }

  /** The labels that the file's numbers stand for. */
  private static final class Legend {
    private final String place;
    private final Map<Double, Optional<LaneLabel>> byNumber =
        new HashMap<>(Map.of((double) NONE, Optional.empty()));

    Legend(Field names, MarkSource source) {
      place = names.path();
      for (String number : names.names()) {
        Field name = names.get(number);
        byNumber.put(
            (double)
                WholeNumber.parse(number)
                    .orElseThrow(() -> name.error("this should be under a whole number.")),
            Optional.of(name.text())
                .filter(text -> !Names.key(text).equals(NO_VERB))
                .map(text -> source.label(text, name.place())));
      }
    }

    Stream<LaneLabel> labels() {
      return byNumber.values().stream().flatMap(Optional::stream).distinct();
    }

    Optional<LaneLabel> of(double number, Field row) {
      return Optional.ofNullable(byNumber.get(number))
          .orElseThrow(
              () ->
                  row.error(
                      "%s is not among the %s."
                          .formatted(
                              BigDecimal.valueOf(number).stripTrailingZeros().toPlainString(),
                              place)));
    }
  }
}
