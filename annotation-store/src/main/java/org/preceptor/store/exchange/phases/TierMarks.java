package org.preceptor.store.exchange.phases;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.exchange.LaneMatching;

/**
 * A tier with all that fits a lane taken out of it as marks. A phase stays a phase.
 *
 * @param passedOver the labels of boxes and of other tiers that fit no lane
 */
public record TierMarks(ImportedPhases rest, MarkSet marks, List<String> passedOver) {

  public static TierMarks of(ImportedPhases tier, Procedure procedure, LaneMatching lanes) {
    PhaseLabels phases = new PhaseLabels(procedure);
    Map<String, Optional<LaneLabel>> named = new HashMap<>();
    Function<String, Optional<LaneLabel>> lookUp =
        name -> named.computeIfAbsent(name, any -> lanes.named(procedure, name));
    List<Stretch> stretches = new ArrayList<>();
    List<Mark> lasting = new ArrayList<>();
    for (Stretch each : tier.stretches()) {
      TierEvent event = each.asEvent(name -> lookUp.apply(name).isPresent());
      lookUp
          .apply(event.label())
          .filter(any -> phases.match(each).isEmpty())
          .ifPresentOrElse(
              what ->
                  lasting.add(Mark.over(what, each.range()).withDetail(event.asMark().detail())),
              () -> stretches.add(each));
    }
    Map<String, Boolean> settled = new HashMap<>();
    List<TierEvent> left = new ArrayList<>();
    List<Mark> worded = new ArrayList<>();
    for (TierEvent each : withoutRivals(tier.events(), phases, lanes)) {
      if (!each.label().isEmpty()
          && settled.computeIfAbsent(each.label(), word -> lanes.settles(procedure, word))) {
        worded.add(each.asMark());
      } else {
        left.add(each);
      }
    }
    return new TierMarks(
        new ImportedPhases(
            tier.part(), tier.tier(), stretches, left, tier.notes(), tier.lastStated()),
        new MarkSet(lasting, List.of())
            .plus(lanes.place(new MarkSet(worded, List.of()), procedure)),
        left.stream()
            .filter(each -> !each.kept())
            .map(TierEvent::label)
            .distinct()
            .filter(label -> !label.isEmpty())
            .toList());
  }

  /** Another tier that names phases is somebody else's account, so none of it is taken. */
  private static List<TierEvent> withoutRivals(
      List<TierEvent> events, PhaseLabels phases, LaneMatching lanes) {
    Set<String> rivals =
        events.stream()
            .filter(
                each ->
                    phases
                        .match(lanes.meanings().of(each.label()).orElse(each.label()))
                        .isPresent())
            .flatMap(each -> each.otherTier().stream())
            .collect(Collectors.toSet());
    return events.stream()
        .filter(each -> each.otherTier().filter(rivals::contains).isEmpty())
        .toList();
  }
}
