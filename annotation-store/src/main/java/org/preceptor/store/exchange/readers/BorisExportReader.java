package org.preceptor.store.exchange.readers;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.exchange.phases.ImportedPhases;
import org.preceptor.store.exchange.table.Row;
import org.preceptor.store.text.TypedTimes;

/**
 * BORIS's exports of events, in its older and its current headings. A tabular one has a row for
 * each start and stop, and an aggregated one a row for each state.
 */
final class BorisExportReader implements PhaseReader {
  private static final String START = "Start (s)";
  private static final String STOP = "Stop (s)";
  private static final String TIME = "Time";
  private static final String OBSERVATION = "Observation id";
  private static final String OFFSET = "Time offset (s)";

  private static final List<String> MODIFIERS =
      List.of("Modifiers", "Modifier #1", "Modifier #2", "Modifier #3");

  @Override
  public String title() {
    return "BORIS events";
  }

  @Override
  public List<ImportedPhases> read(PhaseSource source) {
    Optional<Headed> found =
        Headed.find(source.tables(), List.of("Behavior", "Subject"))
            .filter(table -> table.has(TIME) || (table.has(START) && table.has(STOP)));
    if (found.isEmpty()) {
      return List.of();
    }
    Headed table = found.get();
    String onlyName = table.preamble(OBSERVATION).orElse("");
    Map<String, List<Headed.Line>> byName = new LinkedHashMap<>();
    table.forEach(
        line -> {
          String name = table.has(OBSERVATION) ? line.get(OBSERVATION) : onlyName;
          if (line.row().filled().size() > 1 && !line.row().isAside()) {
            byName.computeIfAbsent(name, first -> new ArrayList<>()).add(line);
          }
        });
    List<TierDraft> tiers = new ArrayList<>();
    byName.forEach((name, lines) -> tiers.addAll(observation(source, table, name, lines)));
    return TierDraft.finish(tiers);
  }

  private static Collection<TierDraft> observation(
      PhaseSource source, Headed table, String name, List<Headed.Line> lines) {
    TypedTimes times =
        new TypedTimes(
            lines.stream()
                .flatMap(line -> Stream.of(line.get(TIME, START), line.get(STOP)))
                .toList(),
            true);
    String offset = table.preamble(OFFSET).orElse(lines.get(0).get(OFFSET));
    Optional<Double> total =
        Optional.of(lines.get(0).get("Total length", "Total duration").replace(',', '.'))
            .filter(cell -> cell.matches("\\d{1,9}(\\.\\d+)?"))
            .map(Double::valueOf);
    BorisObservation observation =
        new BorisObservation(
            source, name, videos(lines, times), Map.of(), total, offset(offset, source));
    for (Headed.Line line : lines) {
      try {
        add(line, observation, times);
      } catch (BadInputException e) {
        throw e.at(line.row().place());
      }
    }
    return observation.finish();
  }

  /** Those on which anything happens, in the order of playing. */
  private static List<String> videos(List<Headed.Line> lines, TypedTimes times) {
    Map<String, Time> firstEvents = new LinkedHashMap<>();
    for (Headed.Line line : lines) {
      String video = line.get("Media file name", "Media file path", "Media file");
      try {
        if (!Set.of("", "NA", "LIVE").contains(video) && !firstEvents.containsKey(video)) {
          firstEvents.put(video, times.parse(line.get(TIME, START), TypedTimes.Unit.SECONDS));
        }
      } catch (BadInputException e) {
        throw e.at(line.row().place());
      }
    }
    return firstEvents.entrySet().stream()
        .sorted(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .toList();
  }

  private static void add(Headed.Line line, BorisObservation observation, TypedTimes times) {
    BorisObservation.Event event =
        event(line, times, line.get(TIME, START), line.get("Comment", "Comment start"));
    String kind = line.get("Status", "Behavior type");
    switch (Names.looseKey(kind)) {
      case "start" -> observation.start(event);
      case "stop" -> observation.stop(event);
      case "point" -> observation.point(event);
      case "state", "" ->
          observation.state(event, event(line, times, line.get(STOP), line.get("Comment stop")));
      default ->
          throw new BadInputException(Row.quoted(kind) + " is not START, STOP, STATE or POINT.");
    }
  }

  private static BorisObservation.Event event(
      Headed.Line line, TypedTimes times, String time, String comment) {
    return new BorisObservation.Event(
        times.parse(time, TypedTimes.Unit.SECONDS).seconds(),
        line.get("Subject"),
        line.get("Behavior"),
        MODIFIERS.stream().map(line::get).collect(Collectors.joining("|")),
        comment,
        line.row().place());
  }

  private static double offset(String cell, PhaseSource source) {
    if (!cell.matches("(-?\\d{1,10}([.,]\\d+)?)?")) {
      throw new BadInputException(
          "%s: the time offset %s is not a number of seconds."
              .formatted(source.name(), Row.quoted(cell)));
    }
    return cell.isEmpty() ? 0 : Double.parseDouble(cell.replace(',', '.'));
  }
}
