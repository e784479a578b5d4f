package org.preceptor.store.exchange;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Names;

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
        .ifPresent(
            table -> table.forEach(line -> videos.put(Names.key(line.get("VideoID")), line)));
    List<String> phases = Definitions.procedure("cataract-surgery").phaseIds();
    Mapping meanings = meanings(source);
    List<ImportedPhases> cases = new ArrayList<>();
    for (FrameMarks marks : FrameMarks.in(source)) {
      Headed.Line video = videos.get(marks.label().key());
      if (video == null) {
        throw new BadInputException(
            "%s does not say where the last phase of %s ends. Put Cataract-101's videos.csv, with a row for it, in the same folder."
                .formatted(source.name(), marks.label()));
      }
      CaseLabel label = source.known("case_" + marks.label()).orElse(marks.label());
      FrameClock clock =
          source.clock(
              label, Optional.of(FrameClock.stated(video.get("FPS"), video.row().place())));
      long frames = FrameColumns.requireFrameNumber(video.row(), video.get("Frames"));
      FrameMarks named = meanings.equals(Mapping.NONE) ? marks.naming(phases, 1) : marks;
      cases.add(named.until(frames, clock).relabelled(meanings).about(label));
    }
    return cases;
  }

  private static Mapping meanings(PhaseSource source) {
    Map<String, String> names = new HashMap<>();
    source
        .companion("phases.csv")
        .flatMap(file -> Headed.find(file.readings(), List.of("Phase", "Meaning")))
        .ifPresent(
            table -> table.forEach(line -> names.put(line.get("Phase"), line.get("Meaning"))));
    return new Mapping(names);
  }
}
