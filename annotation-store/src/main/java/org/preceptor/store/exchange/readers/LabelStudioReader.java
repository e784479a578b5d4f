package org.preceptor.store.exchange.readers;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.preceptor.store.definition.Field;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.exchange.VideoNames;
import org.preceptor.store.exchange.phases.ImportedPhases;

/**
 * Label Studio's timeline labels: an export's list of tasks, or one annotation as a webhook sends
 * it. Frames count from 1, and a range includes its end.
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
    List<TierDraft> tiers = new ArrayList<>();
    for (Field entry : source.json().map(Field::oneOrMany).orElse(List.of())) {
      List<Field> annotations =
          Stream.concat(entry.items("annotations").stream(), entry.find("annotation").stream())
              .filter(each -> !each.find("was_cancelled").map(Field::flag).orElse(false))
              .toList();
      Optional<Field> data = entry.find("task").orElse(entry).find("data");
      for (Field annotation : annotations) {
        String suffix = annotations.size() == 1 ? "" : " " + authorOf(annotation, annotations);
        CaseLabel label = data.flatMap(found -> caseOf(found, source)).orElseGet(source::namesake);
        tiers.addAll(
            tiers(annotation, label, suffix, () -> source.clock(label, rate(entry, data))));
      }
    }
    return TierDraft.finish(tiers);
  }

  private static Collection<TierDraft> tiers(
      Field annotation, CaseLabel label, String suffix, Supplier<FrameClock> clocks) {
    List<Field> regions =
        annotation.items("result").stream()
            .filter(each -> each.find("value").flatMap(v -> v.find("timelinelabels")).isPresent())
            .toList();
    if (regions.isEmpty()) {
      return List.of();
    }
    FrameClock clock = clocks.get();
    Map<String, TierDraft> byControl = new LinkedHashMap<>();
    for (Field region : regions) {
      TierDraft tier =
          byControl.computeIfAbsent(
              region.find("from_name").map(Field::text).orElse("labels"),
              name -> new TierDraft(label, name + suffix));
      Field value = region.get("value");
      for (Field range : value.items("ranges")) {
        long first = range.get("start").integer() - 1L;
        long last = range.get("end").integer() - 1L;
        for (String text : value.list("timelinelabels", Field::text)) {
          range.check(() -> tier.addFrames(text, first, last, clock, range.place()));
        }
      }
    }
    return byControl.values();
  }

  /** Named for its annotator where that tells it apart, so that one choice serves every task. */
  private static String authorOf(Field annotation, List<Field> all) {
    Optional<String> own = annotator(annotation);
    return own.isPresent() && all.stream().filter(each -> annotator(each).equals(own)).count() == 1
        ? "by " + own.get()
        : "no. " + (all.indexOf(annotation) + 1);
  }

  private static Optional<String> annotator(Field annotation) {
    return annotation
        .find("completed_by")
        .map(user -> user.find("email").or(() -> user.find("id")).orElse(user).text());
  }

  private static Optional<CaseLabel> caseOf(Field data, PhaseSource source) {
    Optional<String> video =
        data.names().stream()
            .map(name -> data.node().get(name).asText())
            .map(VideoNames::inAddress)
            .filter(VideoNames::isVideo)
            .map(VideoNames::stem)
            .findFirst();
    return data.find("case")
        .map(name -> CaseLabel.from(name.text()))
        .or(() -> video.flatMap(source::known))
        .or(() -> video.map(stem -> CaseLabel.from(HASH.matcher(stem).replaceFirst(""))));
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
