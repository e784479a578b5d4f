package org.preceptor.app.workflow.exchange;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.timeline.Track;
import org.preceptor.store.exchange.phases.ImportedPhases;
import org.preceptor.store.exchange.phases.PhaseFile;
import org.preceptor.store.exchange.phases.PhaseLabels;
import org.preceptor.store.exchange.phases.PhaseNumbers;
import org.preceptor.store.exchange.phases.Stretch;
import org.preceptor.store.exchange.phases.Tier;
import org.preceptor.store.exchange.phases.TierEvent;
import org.preceptor.store.exchange.table.UnknownColumn;

/**
 * What an import of phases or marks would do, and what the user could choose.
 *
 * @param formats what users call those of the files that could be read
 * @param tiers their names, where a file has more than one
 * @param countsFrames whether a frame rate matters
 * @param timelines empty unless the import would go through
 */
public record LabelPreview(
    List<String> formats,
    List<String> tiers,
    List<String> subjects,
    boolean countsFrames,
    List<UnknownColumn> columns,
    List<Label> labels,
    List<Timeline> timelines,
    Outcome outcome) {
  /** What becomes of a label that is neither a phase nor in a lane, unless the user says. */
  public enum Unmatched {
    ASKED,
    COMMENT,
    LEFT_OUT
  }

  /**
   * One of the files' own labels.
   *
   * @param match the phase that it is taken for, unless the user says otherwise
   * @param phases those that it could be matched to; none when it cannot be one, or the labels are
   *     to be the phases
   * @param mark the label of a lane that it is taken for, if it is no phase
   * @param lanes those that it could go into
   */
  public record Label(
      String text,
      Optional<Phase> match,
      List<Phase> phases,
      Optional<LaneLabel> mark,
      List<Lane> lanes,
      Unmatched unmatched) {
    /** One that cannot be a phase. */
    static Label ofMarks(String text, Procedure procedure, Unmatched unmatched) {
      return new Label(
          text,
          Optional.empty(),
          List.of(),
          procedure.laneLabel(text),
          procedure.lanes(),
          unmatched);
    }

    private static Label of(Stretch stretch, Optional<Procedure> procedure, int firstPhase) {
      return new Label(
          stretch.label(),
          procedure.flatMap(
              known ->
                  new PhaseLabels(known).match(PhaseNumbers.named(stretch, known, firstPhase))),
          procedure.map(Procedure::phases).orElse(List.of()),
          procedure.flatMap(known -> known.laneLabel(stretch.label())),
          procedure.map(Procedure::lanes).orElse(List.of()),
          Unmatched.ASKED);
    }
  }

  /** What one case would get. */
  public record Timeline(
      Case subject, Author.Person rater, Track track, int comments, MarkSet marks) {}

  /** Whether the files have any label that is a phase. */
  public boolean namesAPhase() {
    return labels.stream().anyMatch(label -> label.match().isPresent());
  }

  /**
   * Whether files that gave this preview as marks, and another as phases, are better taken as
   * marks.
   */
  public boolean suitsBetterThan(LabelPreview asPhases) {
    return !asPhases.namesAPhase()
        && (labels.stream().anyMatch(label -> label.mark().isPresent())
            || (asPhases.formats.isEmpty()
                && !asPhases.countsFrames
                && (countsFrames || !formats.isEmpty())));
  }

  static List<Label> labels(
      List<ImportedPhases> cases,
      Function<CaseLabel, Optional<Procedure>> procedures,
      int firstPhase) {
    Map<String, Label> labels = new LinkedHashMap<>();
    for (ImportedPhases each : cases) {
      Optional<Procedure> procedure = procedures.apply(each.label());
      for (Stretch stretch : each.labelled()) {
        labels.computeIfAbsent(
            Names.key(stretch.label()), key -> Label.of(stretch, procedure, firstPhase));
      }
      for (TierEvent event : each.events()) {
        if (procedure.isPresent() && !event.label().isEmpty()) {
          labels.computeIfAbsent(
              Names.key(event.label()),
              key ->
                  Label.ofMarks(
                      event.label(),
                      procedure.get(),
                      event.kept() ? Unmatched.COMMENT : Unmatched.LEFT_OUT));
        }
      }
    }
    return inOrder(labels.values());
  }

  /** Those that need an answer come first. No more are listed than could be phases. */
  static List<Label> inOrder(Collection<Label> labels) {
    return labels.stream()
        .sorted(
            Comparator.comparing(Label::unmatched)
                .thenComparing(label -> label.match().isPresent() || label.mark().isPresent()))
        .limit(Procedure.MAX_PHASES)
        .toList();
  }

  /** The tiers' names, if any file has more than one. */
  static List<String> tiers(List<PhaseFile> files) {
    return files.stream()
            .anyMatch(file -> tiersIn(List.of(file)).map(Tier::name).distinct().count() > 1)
        ? tiersIn(files).map(Tier::name).distinct().toList()
        : List.of();
  }

  static List<String> subjects(List<PhaseFile> files) {
    return tiersIn(files).flatMap(tier -> tier.subjects().stream()).distinct().toList();
  }

  private static Stream<Tier> tiersIn(List<PhaseFile> files) {
    return files.stream().flatMap(file -> file.tiers().stream()).map(ImportedPhases::tier);
  }
}
