package org.preceptor.app.workflow.exchange;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.timeline.Track;
import org.preceptor.store.exchange.phases.ImportedPhases;
import org.preceptor.store.exchange.phases.PhaseLabels;
import org.preceptor.store.exchange.phases.PhaseNumbers;
import org.preceptor.store.exchange.phases.Stretch;
import org.preceptor.store.exchange.table.UnknownColumn;

/**
 * What an import of phases would do, and what the user could choose.
 *
 * @param formats what users call those of the files that could be read
 * @param tiers their names, where a file has more than one
 * @param countsFrames whether a frame rate matters
 * @param timelines empty unless the import would go through
 */
public record PhasePreview(
    List<String> formats,
    List<String> tiers,
    List<String> subjects,
    boolean countsFrames,
    List<UnknownColumn> columns,
    List<Label> labels,
    List<Timeline> timelines,
    Outcome outcome) {
  /**
   * One of the files' own labels.
   *
   * @param match the phase that it is taken for, unless the user says otherwise
   * @param phases those that it could be matched to; none when the labels are to be the phases
   */
  public record Label(String text, Optional<Phase> match, List<Phase> phases) {}

  /** What one case would get. */
  public record Timeline(Case subject, Author.Person rater, Track track, int comments) {}

  /** Each label once, those that match no phase first. No more are listed than could be phases. */
  static List<Label> labels(
      List<ImportedPhases> cases,
      Function<CaseLabel, Optional<Procedure>> procedures,
      int firstPhase) {
    Map<String, Label> labels = new LinkedHashMap<>();
    for (ImportedPhases each : cases) {
      Optional<Procedure> procedure = procedures.apply(each.label());
      for (Stretch stretch : each.labelled()) {
        labels.computeIfAbsent(
            Names.key(stretch.label()),
            key ->
                new Label(
                    stretch.label(),
                    procedure.flatMap(
                        known ->
                            new PhaseLabels(known)
                                .match(PhaseNumbers.named(stretch, known, firstPhase))),
                    procedure.map(Procedure::phases).orElse(List.of())));
      }
    }
    return labels.values().stream()
        .sorted(Comparator.comparing(label -> label.match().isPresent()))
        .limit(Procedure.MAX_PHASES)
        .toList();
  }
}
