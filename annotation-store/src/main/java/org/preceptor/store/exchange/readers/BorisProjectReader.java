package org.preceptor.store.exchange.readers;

import java.util.Comparator;
import java.util.List;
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
            .map(name -> observation(source, name, observations.get(name), states))
            .toList());
  }

  private static TierDraft observation(
      PhaseSource source, String name, Field field, Set<String> states) {
    List<String> videos =
        field.find("file").map(players -> players.list("1", Field::text)).orElse(List.of());
    double offset = field.find("time offset").map(Field::number).orElse(0.0);
    BorisObservation observation = new BorisObservation(source, name, videos, offset);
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

  private static BorisObservation.Event event(Field field) {
    List<Field> parts = field.list(Function.identity());
    if (parts.size() <= COMMENT) {
      throw field.error("an event has a time, a subject, a behaviour, modifiers and a comment.");
    }
    return new BorisObservation.Event(
        parts.get(TIME).number(),
        parts.get(SUBJECT).text(),
        parts.get(BEHAVIOUR).text(),
        parts.get(COMMENT).text(),
        field.place());
  }
}
