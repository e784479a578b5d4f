package org.preceptor.store.exchange.readers;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.preceptor.store.definition.Field;
import org.preceptor.store.domain.Names;
import org.preceptor.store.exchange.phases.ImportedPhases;

/**
 * A BORIS project. Its events do not say whether they start or stop a state, so they are paired.
 */
final class BorisProjectReader implements PhaseReader {
  private static final int TIME = 0;
  private static final int SUBJECT = 1;
  private static final int BEHAVIOUR = 2;
  private static final int MODIFIERS = 3;
  private static final int COMMENT = 4;

  @Override
  public String title() {
    return "BORIS project";
  }

  @Override
  public List<ImportedPhases> read(PhaseSource source) {
    Optional<Field> project = source.json().filter(root -> root.find("behaviors_conf").isPresent());
    if (project.isEmpty()) {
      return List.of();
    }
    Field ethogram = project.get().get("behaviors_conf");
    Set<String> states =
        ethogram.names().stream()
            .map(ethogram::get)
            .filter(each -> Names.key(each.get("type").text()).startsWith("state"))
            .map(each -> each.get("code").text())
            .collect(Collectors.toSet());
    Field observations = project.get().get("observations");
    return TierDraft.finish(
        observations.names().stream()
            .filter(name -> !observations.get(name).items("events").isEmpty())
            .flatMap(name -> observation(source, name, observations.get(name), states).stream())
            .toList());
  }

  private static Collection<TierDraft> observation(
      PhaseSource source, String name, Field field, Set<String> states) {
    Map<String, List<String>> players = new LinkedHashMap<>();
    field
        .find("file")
        .filter(all -> all.node().isObject())
        .ifPresent(
            all ->
                all.names().forEach(player -> players.put(player, all.list(player, Field::text))));
    players.values().removeIf(List::isEmpty);
    String player = playerOfCase(players, source);
    List<String> videos = players.getOrDefault(player, List.of());
    Map<String, Double> lengths = new HashMap<>();
    videos.forEach(
        video ->
            stated(field, "length", video)
                .ifPresent(length -> lengths.put(video, length.amount())));
    double offset =
        field.find("time offset").map(Field::number).orElse(0.0)
            + stated(field, "offset", player).map(Field::number).orElse(0.0)
            + recordingTime(field, videos);
    BorisObservation observation =
        new BorisObservation(source, name, videos, lengths, Optional.empty(), offset);
    List<BorisObservation.Event> events =
        field.list("events", BorisProjectReader::event).stream()
            .sorted(Comparator.comparingDouble(BorisObservation.Event::time))
            .toList();
    return field.build(
        () -> {
          for (BorisObservation.Event event : events) {
            if (states.contains(event.behaviour())) {
              observation.toggle(event);
            } else {
              observation.point(event);
            }
          }
          return observation.finish();
        });
  }

  /** Players run side by side. The first is meant, unless the project has another's video. */
  private static String playerOfCase(Map<String, List<String>> players, PhaseSource source) {
    List<String> firsts = players.values().stream().map(videos -> videos.get(0)).toList();
    int chosen = source.oneOf(firsts, source.choices().caseId()).map(firsts::indexOf).orElse(0);
    return players.keySet().stream().skip(chosen).findFirst().orElse("");
  }

  /** When the video was recorded, if the observation's times are those of the clock. */
  private static double recordingTime(Field observation, List<String> videos) {
    if (videos.isEmpty()
        || !observation.find("media_creation_date_as_offset").map(Field::flag).orElse(false)) {
      return 0;
    }
    if (videos.size() > 1) {
      throw observation.error(
          "its times are dates, over several videos. Make an observation of each video.");
    }
    return stated(observation, "media_creation_time", videos.get(0))
        .orElseThrow(
            () -> observation.error("its times are dates, but its video's own date is missing."))
        .number();
  }

  private static Optional<Field> stated(Field observation, String fact, String about) {
    return observation
        .find("media_info")
        .flatMap(all -> all.find(fact))
        .flatMap(each -> each.find(about));
  }

  private static BorisObservation.Event event(Field field) {
    List<Field> parts = field.list(Function.identity());
    if (parts.size() <= COMMENT) {
      throw field.error("an event has a time, a subject, a behaviour, modifiers and a comment.");
    }
    return new BorisObservation.Event(
        parts.get(TIME).number(),
        parts.get(SUBJECT).text(),
        parts.get(BEHAVIOUR).text(),
        parts.get(MODIFIERS).text(),
        parts.get(COMMENT).text(),
        field.place());
  }
}
