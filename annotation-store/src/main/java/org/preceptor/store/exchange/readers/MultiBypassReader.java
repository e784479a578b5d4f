package org.preceptor.store.exchange.readers;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.preceptor.store.definition.Field;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.exchange.phases.ImportedPhases;

/** MultiBypass140's JSON: lists of phases and of steps, in milliseconds. */
final class MultiBypassReader implements PhaseReader {
  /** These are listed among the phases, but happen during them. */
  private static final Set<String> EVENTS = Set.of("out_of_body", "severe_index");

  @Override
  public String title() {
    return "MultiBypass140";
  }

  @Override
  public List<ImportedPhases> read(PhaseSource source) {
    List<TierDraft> tiers = new ArrayList<>();
    for (String name : List.of("phases", "steps")) {
      List<Field> entries =
          source.json().stream()
              .flatMap(root -> root.items(name).stream())
              .filter(entry -> entry.find("label_name").isPresent())
              .toList();
      if (!entries.isEmpty()) {
        TierDraft tier = new TierDraft(source.namesake(), name);
        entries.forEach(entry -> entry.check(() -> add(entry, tier)));
        tiers.add(tier);
      }
    }
    return TierDraft.finish(tiers);
  }

  private static void add(Field entry, TierDraft tier) {
    String label = entry.get("label_name").text();
    Time start = Time.ofSeconds(entry.get("start").amount() / 1000);
    Time end = Time.ofSeconds(entry.get("end").amount() / 1000);
    if (EVENTS.contains(label)) {
      tier.remark(label, start, end);
    } else {
      tier.add(label, start, end, entry.place());
    }
  }
}
