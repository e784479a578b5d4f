package org.preceptor.store.exchange.readers;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.exchange.CasePart;
import org.preceptor.store.exchange.VideoNames;
import org.preceptor.store.exchange.phases.ImportedPhases;
import org.preceptor.store.exchange.table.Row;

/**
 * ELAN's {@code .eaf}. A tier that refers to another has no times of its own, and takes that one's.
 */
final class ElanReader implements PhaseReader {
  /** Reference tiers can hang from each other, and a damaged file's could do so in a ring. */
  private static final int MAX_DEPTH = 20;

  @Override
  public String title() {
    return "ELAN";
  }

  @Override
  public List<ImportedPhases> read(PhaseSource source) {
    return source
        .xml()
        .filter(root -> root.is("ANNOTATION_DOCUMENT"))
        .map(root -> read(root, source))
        .orElse(List.of());
  }

  private static List<ImportedPhases> read(XmlElement root, PhaseSource source) {
    Map<String, Integer> origins = origins(root);
    List<CasePart> namesakes = source.names().fitting(source.stem().text());
    Optional<CaseLabel> wanted =
        source
            .choices()
            .caseId()
            .or(
                () ->
                    namesakes.stream()
                        .map(CasePart::label)
                        .findFirst()
                        .filter(only -> namesakes.size() == 1));
    Optional<String> medium = source.oneOf(List.copyOf(origins.keySet()), wanted);
    if (medium.isEmpty() && Set.copyOf(origins.values()).size() > 1) {
      throw new BadInputException(
          "%s is about videos that start at different times, and does not say which is the case's. Add that video first, or pass its stem as --case."
              .formatted(source.name()));
    }
    CasePart part = medium.map(source.names()::ofVideo).orElseGet(source::namesake);
    long origin =
        medium.map(origins::get).or(() -> origins.values().stream().findFirst()).orElse(0);
    Map<String, Time> slots = new HashMap<>();
    for (XmlElement slot : root.all("TIME_ORDER", "TIME_SLOT")) {
      if (!slot.attribute("TIME_VALUE").isEmpty()) {
        slots.put(
            slot.attribute("TIME_SLOT_ID"), new Time((origin + slot.count("TIME_VALUE")) * 1000));
      }
    }
    Map<String, XmlElement> byId = new HashMap<>();
    for (XmlElement tier : root.all("TIER")) {
      annotations(tier).forEach(each -> byId.put(each.attribute("ANNOTATION_ID"), each));
    }
    return TierDraft.finish(
        root.all("TIER").stream().map(tier -> tier(tier, part, slots, byId)).toList());
  }

  /** How far into each video, or else into each sound, ELAN's clock starts, in milliseconds. */
  private static Map<String, Integer> origins(XmlElement root) {
    Map<String, Integer> origins = new LinkedHashMap<>();
    for (XmlElement medium : root.all("HEADER", "MEDIA_DESCRIPTOR")) {
      origins.put(
          medium.attribute("MEDIA_URL"),
          medium.attribute("TIME_ORIGIN").isEmpty() ? 0 : medium.count("TIME_ORIGIN"));
    }
    if (origins.keySet().stream().anyMatch(VideoNames::isVideo)) {
      origins.keySet().removeIf(address -> !VideoNames.isVideo(address));
    }
    return origins;
  }

  private static TierDraft tier(
      XmlElement tier, CasePart part, Map<String, Time> slots, Map<String, XmlElement> byId) {
    TierDraft draft = new TierDraft(part, tier.attribute("TIER_ID")).layerOf(tier.file());
    for (XmlElement annotation : annotations(tier)) {
      String place =
          "%s, annotation %s".formatted(tier.file(), annotation.attribute("ANNOTATION_ID"));
      String text = annotation.text("ANNOTATION_VALUE").orElse("");
      XmlElement timed = annotation;
      for (int depth = 0; depth < MAX_DEPTH && timed.is("REF_ANNOTATION"); depth++) {
        timed = byId.getOrDefault(timed.attribute("ANNOTATION_REF"), timed);
      }
      Time start = slots.get(timed.attribute("TIME_SLOT_REF1"));
      Time end = slots.get(timed.attribute("TIME_SLOT_REF2"));
      if (start == null || end == null || end.isBefore(start)) {
        draft.note(
            "%s: %s is not aligned in time, and was left out.".formatted(place, Row.quoted(text)));
      } else {
        draft.add(text, start, end, place);
      }
    }
    return draft;
  }

  private static List<XmlElement> annotations(XmlElement tier) {
    return Stream.of("ALIGNABLE_ANNOTATION", "REF_ANNOTATION")
        .flatMap(kind -> tier.all("ANNOTATION", kind).stream())
        .toList();
  }
}
