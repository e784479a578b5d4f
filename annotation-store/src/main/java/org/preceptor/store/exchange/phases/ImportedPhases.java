package org.preceptor.store.exchange.phases;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;
import org.preceptor.store.exchange.CasePart;
import org.preceptor.store.exchange.LaneMatching;
import org.preceptor.store.exchange.table.Mapping;

/**
 * What one tier of a file says about one case.
 *
 * @param part what its times count from
 * @param stretches as the file has them, so they may overlap
 * @param events what it says that is no phase
 * @param notes a sentence for each thing that the user should check
 * @param lastStated the latest time that the file states, rather than implies
 */
public record ImportedPhases(
    CasePart part,
    Tier tier,
    List<Stretch> stretches,
    List<TierEvent> events,
    List<String> notes,
    Time lastStated) {
  private static final int MAX_HOURS = 48;

  /**
   * A file's labels under a procedure.
   *
   * @param overlapping the labels that could not go into the track whole, as ranged comments
   */
  public record Placed(Track track, List<Comment> overlapping) {}

  public ImportedPhases {
    for (Stretch stretch : stretches) {
      if (stretch.range().end().seconds() > MAX_HOURS * 3600) {
        throw new BadInputException(
            "%s: this phase ends after the limit of %d hours. Check its unit of time, or --fps."
                .formatted(stretch.place(), MAX_HOURS));
      }
    }
    stretches = List.copyOf(stretches);
    events = List.copyOf(events);
    notes = List.copyOf(notes);
  }

  public CaseLabel label() {
    return part.label();
  }

  /** Its points and remarks, as comments. */
  public List<Comment> remarks() {
    return events.stream().filter(TierEvent::kept).map(TierEvent::asComment).distinct().toList();
  }

  /** Whether it has only boxes, and so cannot be the tier of phases. */
  boolean isOfBoxes() {
    return stretches.isEmpty() && !events.isEmpty() && remarks().isEmpty();
  }

  /** With the labels of the tiers that complement it, for the lanes that they fit. */
  ImportedPhases beside(List<ImportedPhases> all) {
    Stream<TierEvent> others =
        all.stream()
            .filter(
                each ->
                    each.part.key().equals(part.key())
                        && each.tier.complements(tier)
                        && !each.tier.equals(tier))
            .flatMap(
                each ->
                    Stream.concat(
                            each.labelled().stream().map(stretch -> stretch.asEvent(any -> true)),
                            each.events.stream())
                        .map(event -> event.from(each.tier)));
    return new ImportedPhases(
        part, tier, stretches, Stream.concat(events.stream(), others).toList(), notes, lastStated);
  }

  /** The track alone, for a command in which another option allows other labels. */
  public Track under(Procedure procedure, String option) {
    return place(procedure, option).track();
  }

  /** Refuses a label that is no phase, unless it mostly lies over the phases. */
  public Placed place(Procedure procedure) {
    return place(procedure, "--label or --new-procedure");
  }

  private Placed place(Procedure procedure, String options) {
    PhaseLabels phases = new PhaseLabels(procedure);
    List<Stretch> known = new ArrayList<>();
    Map<String, List<Stretch>> unknown = new LinkedHashMap<>();
    for (Stretch each : labelled()) {
      phases
          .match(each)
          .ifPresentOrElse(
              phase -> known.add(each.called(phase.id())),
              () -> unknown.computeIfAbsent(each.label(), first -> new ArrayList<>()).add(each));
    }
    Overlaps overlaps = Overlaps.among(known);
    Track track =
        Track.joining(
            overlaps.line().stream().map(each -> new Segment(each.label(), each.range())).toList());
    List<Stretch> aside = new ArrayList<>(overlaps.setAside());
    for (List<Stretch> ofOneLabel : unknown.values()) {
      if (!liesMostlyOver(track, ofOneLabel)) {
        throw phases.unknown(ofOneLabel.get(0), options);
      }
      aside.addAll(ofOneLabel);
    }
    return new Placed(track, aside.stream().map(Stretch::asRemark).distinct().toList());
  }

  /** Whether every label is one of this procedure's phases. */
  public boolean fits(Procedure procedure) {
    PhaseLabels phases = new PhaseLabels(procedure);
    return labelled().stream().allMatch(each -> phases.match(each).isPresent());
  }

  /** The stretches that are not gaps. */
  public List<Stretch> labelled() {
    return stretches.stream().filter(each -> !each.isUnlabelled()).toList();
  }

  /** The same, taken to be about another case. */
  public ImportedPhases about(CaseLabel other) {
    return new ImportedPhases(part.within(other), tier, stretches, events, notes, lastStated);
  }

  /** The same, with times that count from the start of the case. */
  public ImportedPhases onCaseClock() {
    Time start = part.start();
    return new ImportedPhases(
        CasePart.whole(label()),
        tier,
        stretches.stream().map(each -> each.after(start)).toList(),
        events.stream().map(each -> each.after(start)).toList(),
        notes,
        lastStated.plus(start));
  }

  /** The same under other labels. */
  ImportedPhases renamed(UnaryOperator<Stretch> rule) {
    return new ImportedPhases(
        part, tier, stretches.stream().map(rule).toList(), events, notes, lastStated);
  }

  ImportedPhases relabelled(Mapping labels) {
    List<Stretch> kept = new ArrayList<>();
    List<TierEvent> said = new ArrayList<>(events);
    for (Stretch each : stretches) {
      Optional<String> meaning = labels.of(each.label()).filter(other -> !LaneMatching.adds(other));
      if (meaning.filter(Mapping.COMMENT::equalsIgnoreCase).isPresent()) {
        said.add(TierEvent.remark(each.label(), each.range().start(), each.range().end()));
      } else if (meaning.filter(Mapping::ignores).isEmpty()) {
        kept.add(meaning.map(each::called).orElse(each));
      }
    }
    return new ImportedPhases(part, tier, kept, said, notes, lastStated);
  }

  private static boolean liesMostlyOver(Track track, List<Stretch> stretches) {
    long covered = 0;
    long all = 0;
    for (Stretch each : stretches) {
      TimeRange range = each.range();
      all += range.length().micros();
      for (Segment under : track.within(range)) {
        covered += under.range().within(range).orElseThrow().length().micros();
      }
    }
    return 2 * covered > all;
  }
}
