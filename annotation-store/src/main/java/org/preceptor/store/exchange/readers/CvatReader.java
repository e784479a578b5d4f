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
 * "CVAT for images", of a task or a project: an image for each frame, with a tag for each label.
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
        root.all("image").stream()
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
        .removeIf(images -> images.stream().allMatch(image -> image.all("tag").isEmpty()));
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
          boolean runsOn = images.stream().allMatch(image -> numberOf(image) >= offset);
          tiers.add(
              tier(task, images, runsOn ? offset : 0, part, source.clock(part, Optional.empty())));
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

  private static long numberOf(XmlElement image) {
    Matcher name = FRAME.matcher(image.attribute("name"));
    return name.matches() ? Long.parseLong(name.group(1)) : image.count("id");
  }

  private static TierDraft tier(
      XmlElement task, List<XmlElement> images, long offset, CasePart part, FrameClock clock) {
    long step = stepOf(task);
    Map<String, List<TimeRange>> byLabel = new LinkedHashMap<>();
    for (XmlElement image : images) {
      long frame = numberOf(image) - offset;
      for (XmlElement tag : image.all("tag")) {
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
    return draft;
  }
}
