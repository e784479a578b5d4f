package org.preceptor.store.exchange.readers;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.exchange.CasePart;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.exchange.phases.ImportedPhases;
import org.preceptor.store.text.WholeNumber;

/**
 * CVAT's XML, of a task or a project: an image for each frame, with its tags and boxes, or a track
 * for each object, with a box for each frame.
 */
final class CvatReader implements PhaseReader {
  private static final Pattern FRAME = Pattern.compile("(?:.*/)?frame_(\\d{1,9})(?:\\.\\w+)?");
  private static final Pattern STEP = Pattern.compile("step=([1-9]\\d{0,5})");

  @Override
  public String title() {
    return "CVAT";
  }

  @Override
  public List<ImportedPhases> read(PhaseSource source) {
    return source
        .xml()
        .filter(root -> root.is("annotations"))
        .map(root -> read(root, source))
        .orElse(List.of());
  }

  private static List<ImportedPhases> read(XmlElement root, PhaseSource source) {
    List<XmlElement> ofProject = root.all("meta", "project", "tasks", "task");
    Map<String, XmlElement> tasks = new HashMap<>();
    ofProject.forEach(task -> tasks.put(task.text("id").orElse(""), task));
    XmlElement only =
        Stream.concat(
                Stream.of("task", "job").flatMap(kind -> root.all("meta", kind).stream()),
                ofProject.stream())
            .findFirst()
            .orElse(root);
    Map<String, List<XmlElement>> byTask =
        Stream.concat(root.all("image").stream(), root.all("track").stream())
            .collect(
                Collectors.groupingBy(
                    image -> image.attribute("task_id"), LinkedHashMap::new, Collectors.toList()));
    if (tasks.size() > 1 && !tasks.keySet().containsAll(byTask.keySet())) {
      throw new BadInputException(
          source.name()
              + " does not say which of its tasks each frame is from. Export the tasks one by"
              + " one.");
    }
    byTask
        .values()
        .removeIf(
            images ->
                images.stream()
                    .allMatch(
                        image ->
                            image.all("tag").isEmpty()
                                && (image.all("box").isEmpty() || !source.isReadForMarks())));
    Map<XmlElement, Long> offsets = offsets(ofProject);
    List<TierDraft> tiers = new ArrayList<>();
    byTask.forEach(
        (id, images) -> {
          XmlElement task = tasks.getOrDefault(id, only);
          CasePart part =
              task.text("source")
                  .or(() -> root.text("meta", "source"))
                  .or(() -> task.text("name"))
                  .map(source.names()::ofVideo)
                  .orElseGet(source::namesake);
          long offset = offsets.getOrDefault(task, 0L);
          boolean runsOn =
              images.stream()
                  .flatMap(CvatReader::frames)
                  .allMatch(image -> numberOf(image) >= offset);
          FrameClock clock = source.clock(part, Optional.empty());
          tiers.add(
              tier(
                  root,
                  task,
                  images,
                  part,
                  frame -> clock.startOf(runsOn ? frame - offset : frame)));
        });
    return TierDraft.finish(tiers);
  }

  /**
   * Within a project's subset, frames are numbered on from task to task, in the order of their ids.
   */
  private static Map<XmlElement, Long> offsets(List<XmlElement> tasks) {
    Map<XmlElement, Long> offsets = new HashMap<>();
    Map<String, Long> next = new HashMap<>();
    for (XmlElement task :
        tasks.stream().sorted(Comparator.comparingLong(each -> number(each, "id"))).toList()) {
      String subset = task.text("subset").orElse("");
      offsets.put(task, next.getOrDefault(subset, 0L));
      next.merge(
          subset, number(task, "start_frame") + stepOf(task) * number(task, "size"), Long::sum);
    }
    return offsets;
  }

  private static long number(XmlElement task, String name) {
    return WholeNumber.parse(task.text(name).orElse("")).orElse(0);
  }

  private static long stepOf(XmlElement task) {
    Matcher filter = STEP.matcher(task.text("frame_filter").orElse(""));
    return filter.matches() ? Long.parseLong(filter.group(1)) : 1;
  }

  /** An image is one frame, and each box of a track is on one. */
  private static Stream<XmlElement> frames(XmlElement imageOrTrack) {
    return imageOrTrack.is("track") ? imageOrTrack.all("box").stream() : Stream.of(imageOrTrack);
  }

  private static long numberOf(XmlElement image) {
    if (image.is("box")) {
      return image.count("frame");
    }
    Matcher name = FRAME.matcher(image.attribute("name"));
    return name.matches() ? Long.parseLong(name.group(1)) : image.count("id");
  }

  private static TierDraft tier(
      XmlElement root, XmlElement task, List<XmlElement> images, CasePart part, FrameClock clock) {
    long step = stepOf(task);
    Map<String, List<TimeRange>> byLabel = new LinkedHashMap<>();
    for (XmlElement image : images) {
      for (XmlElement tag : image.all("tag")) {
        long frame = numberOf(image);
        TimeRange.between(clock.startOf(frame), clock.startOf(frame + step))
            .ifPresent(
                byLabel.computeIfAbsent(tag.attribute("label"), first -> new ArrayList<>())::add);
      }
    }
    TierDraft draft = new TierDraft(part, task.text("name").orElse(""));
    byLabel.forEach(
        (text, frames) -> {
          for (TimeRange run : TimeRange.union(frames)) {
            draft.add(text, run.start(), run.end(), task.file() + ", at " + run.start().clock());
          }
        });
    Optional<XmlElement> size =
        Stream.concat(
                task.all("original_size").stream(), root.all("meta", "original_size").stream())
            .findFirst();
    images.forEach(each -> addBoxes(each, size.orElse(root), step, clock, draft));
    return draft;
  }

  /** An image has a size of its own, and a track has the video's. */
  private static void addBoxes(
      XmlElement holder, XmlElement videoSize, long step, FrameClock clock, TierDraft draft) {
    boolean track = holder.is("track");
    for (XmlElement box : holder.all("box")) {
      long frame = numberOf(track ? box : holder);
      CvatBoxes.read(
              box,
              track ? number(videoSize, "width") : holder.count("width"),
              track ? number(videoSize, "height") : holder.count("height"))
          .ifPresent(
              place ->
                  draft.box(
                      (track ? holder : box).attribute("label"),
                      clock.startOf(frame),
                      clock.startOf(frame + step),
                      place,
                      box.file() + ", frame " + frame));
    }
  }
}
