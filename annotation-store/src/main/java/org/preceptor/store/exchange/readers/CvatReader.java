package org.preceptor.store.exchange.readers;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.exchange.VideoNames;
import org.preceptor.store.exchange.phases.ImportedPhases;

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
    Map<String, XmlElement> tasks = new HashMap<>();
    root.all("meta", "project", "tasks", "task")
        .forEach(task -> tasks.put(task.text("id").orElse(""), task));
    XmlElement only =
        Stream.of("task", "job")
            .flatMap(kind -> root.all("meta", kind).stream())
            .findFirst()
            .orElse(root);
    Map<String, List<XmlElement>> byTask =
        root.all("image").stream()
            .filter(image -> !image.all("tag").isEmpty())
            .collect(
                Collectors.groupingBy(
                    image -> image.attribute("task_id"), LinkedHashMap::new, Collectors.toList()));
    List<TierDraft> tiers = new ArrayList<>();
    byTask.forEach(
        (id, images) -> {
          XmlElement task = tasks.getOrDefault(id, only);
          CaseLabel label =
              task.text("source")
                  .or(() -> root.text("meta", "source"))
                  .or(() -> task.text("name"))
                  .map(VideoNames::caseOf)
                  .orElseGet(source::namesake);
          tiers.add(tier(task, images, label, source.clock(label, Optional.empty())));
        });
    return TierDraft.finish(tiers);
  }

  private static TierDraft tier(
      XmlElement task, List<XmlElement> images, CaseLabel label, FrameClock clock) {
    Matcher filter = STEP.matcher(task.text("frame_filter").orElse(""));
    long step = filter.matches() ? Long.parseLong(filter.group(1)) : 1;
    Map<String, List<TimeRange>> byLabel = new LinkedHashMap<>();
    for (XmlElement image : images) {
      // In a project's export the ids run on from task to task, but the names start afresh.
      Matcher name = FRAME.matcher(image.attribute("name"));
      long frame = name.matches() ? Long.parseLong(name.group(1)) : image.count("id");
      for (XmlElement tag : image.all("tag")) {
        TimeRange.between(clock.startOf(frame), clock.startOf(frame + step))
            .ifPresent(
                byLabel.computeIfAbsent(tag.attribute("label"), first -> new ArrayList<>())::add);
      }
    }
    TierDraft draft = new TierDraft(label, task.text("name").orElse(""));
    byLabel.forEach(
        (text, frames) -> {
          for (TimeRange run : TimeRange.union(frames)) {
            draft.add(text, run.start(), run.end(), task.file() + ", at " + run.start().clock());
          }
        });
    return draft;
  }
}
