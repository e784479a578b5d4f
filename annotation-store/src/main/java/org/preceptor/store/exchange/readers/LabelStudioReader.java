package org.preceptor.store.exchange.readers;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.preceptor.store.definition.Field;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.exchange.CaseNames;
import org.preceptor.store.exchange.CasePart;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.exchange.VideoNames;
import org.preceptor.store.exchange.phases.ImportedPhases;
import org.preceptor.store.exchange.table.Row;

/**
 * Label Studio's labels: an export's list of tasks, or one annotation as a webhook sends it.
 * Timeline labels count frames from 1, at a rate of Label Studio's own, and a range includes its
 * end. Labels on the sound's waveform count seconds. Video rectangles are {@link LabelStudioBoxes}.
 */
final class LabelStudioReader implements PhaseReader {
  private static final Pattern RATE =
      Pattern.compile("(?i)<Video\\b[^>]{0,500}?\\bframerate=[\"']([\\d.]+)");

  /** Label Studio puts eight hexadecimal digits before the name of an uploaded file. */
  private static final Pattern HASH = Pattern.compile("^\\p{XDigit}{8}-");

  @Override
  public String title() {
    return "Label Studio";
  }

  @Override
  public List<ImportedPhases> read(PhaseSource source) {
    List<Field> entries = source.json().map(Field::oneOrMany).orElse(List.of());
    boolean shared =
        entries.stream()
                .flatMap(entry -> annotations(entry).stream())
                .flatMap(each -> annotator(each).stream())
                .distinct()
                .count()
            > 1;
    List<TierDraft> tiers = new ArrayList<>();
    for (Field entry : entries) {
      List<Field> annotations = annotations(entry);
      for (Field annotation : annotations) {
        Optional<String> annotator = annotator(annotation);
        long own = annotations.stream().filter(each -> annotator(each).equals(annotator)).count();
        String suffix = own == 1 ? "" : " no. " + (annotations.indexOf(annotation) + 1);
        tiers.addAll(tiers(entry, annotation, suffix, annotator.filter(any -> shared), source));
      }
    }
    return TierDraft.finish(tiers);
  }

  private static List<Field> annotations(Field entry) {
    return Stream.concat(entry.items("annotations").stream(), entry.find("annotation").stream())
        .filter(each -> !each.find("was_cancelled").map(Field::flag).orElse(false))
        .toList();
  }

  private static Collection<TierDraft> tiers(
      Field entry, Field annotation, String suffix, Optional<String> rater, PhaseSource source) {
    Optional<Field> data = entry.find("task").orElse(entry).find("data");
    Map<List<String>, TierDraft> byControl = new LinkedHashMap<>();
    Predicate<Field> timed = each -> countsFrames(each) || countsSeconds(each);
    boolean withBoxes =
        source.isReadForMarks()
            || annotation.items("result").stream()
                .flatMap(region -> region.find("value").stream())
                .anyMatch(timed);
    for (Field region : annotation.items("result")) {
      Optional<Field> value =
          region.find("value").filter(timed.or(each -> withBoxes && LabelStudioBoxes.areIn(each)));
      if (value.isPresent()) {
        CasePart part =
            data.flatMap(found -> region.build(() -> caseOf(found, region, source.names())))
                .orElseGet(source::namesake);
        String control = region.find("from_name").map(Field::text).orElse("labels");
        TierDraft tier =
            byControl.computeIfAbsent(
                List.of(part.key(), control),
                key -> new TierDraft(part, control + suffix, rater).layerOf(suffix));
        if (countsFrames(value.get())) {
          addFrames(value.get(), tier, clock(rate(entry, data), part, source));
        } else if (countsSeconds(value.get())) {
          addSeconds(value.get(), tier);
        } else {
          LabelStudioBoxes.add(
              value.get(),
              tier,
              clock(rate(entry, data).or(() -> LabelStudioBoxes.rate(value.get())), part, source));
        }
      }
    }
    return byControl.values();
  }

  private static boolean countsFrames(Field value) {
    return value.find("timelinelabels").isPresent();
  }

  /** Labels on text have a start and an end too, but hold the text. */
  private static boolean countsSeconds(Field value) {
    return value.find("labels").isPresent()
        && value.find("start").or(() -> value.find("end")).isPresent()
        && value.find("text").isEmpty();
  }

  private static void addFrames(Field value, TierDraft tier, FrameClock clock) {
    for (Field range : value.items("ranges")) {
      long first = range.get("start").integer() - 1L;
      long last = range.get("end").integer() - 1L;
      for (String text : value.list("timelinelabels", Field::text)) {
        range.check(() -> tier.addFrames(text, first, last, clock, range.place()));
      }
    }
  }

  private static void addSeconds(Field value, TierDraft tier) {
    Time start = Time.ofSeconds(value.get("start").amount());
    Time end = Time.ofSeconds(value.get("end").amount());
    for (String text : value.list("labels", Field::text)) {
      value.check(() -> tier.add(text, start, end, value.place()));
    }
  }

  /** The video's own rate says nothing of Label Studio's. */
  private static FrameClock clock(Optional<FrameClock> stated, CasePart part, PhaseSource source) {
    if (stated.isEmpty() && source.givenClock().isEmpty()) {
      throw new BadInputException(
          "%s does not say at what rate Label Studio counted frames, which is the frameRate of its labelling setup, or 24 if that has none. Give it with --fps."
              .formatted(source.name()));
    }
    return source.clock(part, stated);
  }

  private static Optional<String> annotator(Field annotation) {
    return annotation
        .find("completed_by")
        .map(user -> user.find("email").or(() -> user.find("id")).orElse(user).text());
  }

  /** A task may show several videos, and a region names the one that it is on. */
  private static Optional<CasePart> caseOf(Field data, Field region, CaseNames names) {
    Optional<CasePart> stated = data.find("case").map(name -> names.ofId(name.text()));
    List<String> keys =
        data.names().stream()
            .filter(key -> VideoNames.isVideo(VideoNames.inAddress(data.node().get(key).asText())))
            .toList();
    String shown = region.find("to_name").map(Field::text).orElse("");
    List<String> videos =
        (keys.contains(shown) ? List.of(shown) : keys)
            .stream().map(key -> data.get(key).text()).distinct().toList();
    if (stated.isEmpty() && videos.size() > 1) {
      throw new BadInputException(
          "its task has several videos, and none is called %s. Give that name to the field of the one that was labelled."
              .formatted(Row.quoted(shown)));
    }
    return stated.or(
        () -> videos.stream().findFirst().map(video -> names.ofVideo(asUploaded(video, names))));
  }

  /** The hash tells two uploads of one name apart, as a folder would. */
  private static String asUploaded(String address, CaseNames names) {
    String name = VideoNames.inAddress(address);
    Matcher hash = HASH.matcher(name);
    if (hash.find() && names.fitting(name).isEmpty()) {
      return name.substring(0, hash.end() - 1) + "/" + name.substring(hash.end());
    }
    return VideoNames.isVideo(address) ? address : name;
  }

  private static Optional<FrameClock> rate(Field entry, Optional<Field> data) {
    return data.flatMap(found -> found.find("fps"))
        .map(fps -> fps.node().asText())
        .or(
            () ->
                entry
                    .find("project")
                    .flatMap(project -> project.find("label_config"))
                    .map(config -> RATE.matcher(config.text()))
                    .filter(Matcher::find)
                    .map(match -> match.group(1)))
        .map(text -> FrameClock.stated(text, entry.place()));
  }
}
