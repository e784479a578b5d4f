package org.preceptor.store.exchange.marks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.exchange.CasePart;
import org.preceptor.store.exchange.phases.ImportedPhases;
import org.preceptor.store.exchange.phases.PhaseLabels;
import org.preceptor.store.exchange.phases.Stretch;
import org.preceptor.store.exchange.phases.TierEvent;

/** The files of annotation programs: every tier, behaviour, tag and box that is not a phase. */
final class TieredMarksReader implements MarkReader {
  @Override
  public String title() {
    return "ELAN, BORIS, CVAT or Label Studio";
  }

  @Override
  public List<ImportedMarks> read(MarkSource source) {
    Map<CasePart, MarkSet> byVideo = new LinkedHashMap<>();
    source
        .tiers()
        .forEach(tier -> byVideo.merge(tier.part(), marksIn(source, tier), MarkSet::plus));
    return byVideo.entrySet().stream()
        .map(
            each -> new ImportedMarks(each.getKey(), each.getValue(), each.getValue().end(), false))
        .toList();
  }

  private static MarkSet marksIn(MarkSource source, ImportedPhases tier) {
    Procedure procedure = source.procedure(tier.part());
    PhaseLabels phases = new PhaseLabels(procedure);
    Map<String, Boolean> verdicts = new HashMap<>();
    Predicate<String> settled =
        word -> verdicts.computeIfAbsent(word, any -> source.settles(procedure, word));
    List<TierEvent> events = new ArrayList<>(tier.events());
    for (Stretch each : tier.labelled()) {
      TierEvent event = each.asEvent(settled);
      if (settled.test(event.label()) || phases.match(each).isEmpty()) {
        events.add(event);
      } else {
        source.note(source.name() + " has phases too, which are left out. Import them as phases.");
      }
    }
    List<Mark> marks = new ArrayList<>();
    for (TierEvent each : events) {
      if (each.label().isEmpty()) {
        marks.add(each.asComment().toMark());
      } else {
        source.label(each.label(), each.place());
        marks.add(each.asMark());
      }
    }
    tier.notes().forEach(source::note);
    return new MarkSet(marks, List.of());
  }
}
