package org.preceptor.store.exchange.readers;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Names;
import org.preceptor.store.exchange.CasePart;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.exchange.phases.ImportedPhases;
import org.preceptor.store.exchange.table.FrameColumns;
import org.preceptor.store.text.WholeNumber;

/**
 * Cataract-101's {@code annotations.csv}: a row is the frame at which a phase starts. Beside it,
 * {@code videos.csv} has each video's length and rate, and {@code phases.csv} the phases' names.
 */
final class Cataract101Reader implements PhaseReader {
  private static final List<String> HEADER = List.of("VideoID", "FrameNo", "Phase");

  @Override
  public String title() {
    return "Cataract-101";
  }

  @Override
  public List<ImportedPhases> read(PhaseSource source) {
    if (Headed.find(source.tables(), HEADER).isEmpty()) {
      return List.of();
    }
    Map<String, Headed.Line> videos = new HashMap<>();
    source
        .companion("videos.csv")
        .flatMap(file -> Headed.find(file.readings(), List.of("VideoID", "Frames", "FPS")))
        .ifPresent(table -> table.forEach(line -> videos.put(number(line.get("VideoID")), line)));
    List<String> phases = phases(source);
    List<ImportedPhases> cases = new ArrayList<>();
    for (FrameMarks marks :
        FrameMarks.in(source, heading -> id -> CasePart.whole(CaseLabel.from(id)))) {
      String id = number(marks.part().label().text());
      Headed.Line video = videos.get(id);
      if (video == null) {
        throw new BadInputException(
            "%s does not say where the last phase of %s ends. Put Cataract-101's videos.csv, with a row for it, in the same folder."
                .formatted(source.name(), marks.part().label()));
      }
      CaseLabel label = source.names().known("case_" + id).orElseGet(() -> CaseLabel.from(id));
      FrameClock clock =
          source.clock(
              CasePart.whole(label),
              Optional.of(FrameClock.stated(video.get("FPS"), video.row().place())));
      long frames = FrameColumns.requireFrameNumber(video.row(), video.get("Frames"));
      cases.add(marks.naming(phases, 1).until(frames, clock).about(label));
    }
    return cases;
  }

  /** A script may have written 269 as 269.0. */
  private static String number(String cell) {
    return WholeNumber.parse(cell).stream().mapToObj(Integer::toString).findFirst().orElse(cell);
  }

  /** The phases' names in order, which are the published ones unless the file of them is there. */
  private static List<String> phases(PhaseSource source) {
    Map<String, String> names = new TreeMap<>(Names::compareNaturally);
    source
        .companion("phases.csv")
        .flatMap(file -> Headed.find(file.readings(), List.of("Phase", "Meaning")))
        .ifPresent(
            table ->
                table.forEach(line -> names.put(number(line.get("Phase")), line.get("Meaning"))));
    return names.isEmpty()
        ? Definitions.procedure("cataract-surgery").phaseIds()
        : IntStream.rangeClosed(1, names.size())
            .mapToObj(n -> names.getOrDefault(Integer.toString(n), "phase " + n))
            .toList();
  }
}
