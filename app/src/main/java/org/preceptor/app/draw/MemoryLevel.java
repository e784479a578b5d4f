package org.preceptor.app.draw;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.preceptor.store.domain.Attention;
import org.preceptor.store.domain.Procedure;

/** The three kinds of description that HTT-Net attends to, in the words that users are shown. */
public enum MemoryLevel {
  PHASES("Phases"),
  TRANSITIONS("Transitions"),
  UNITS("Units");

  /** What the weights mean, to be said wherever they are shown in full. */
  public static final String MEANING =
      "The weights say which descriptions the model drew on for a segment, not that a thing is in"
          + " view.";

  /** One description, and how much the model drew on it. */
  public record Weighted(String name, String description, double weight) {}

  private final String title;

  MemoryLevel(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  /** This level's descriptions that have any weight, the strongest first. */
  public List<Weighted> ranked(Attention attention, Procedure procedure) {
    Stream<Weighted> all =
        switch (this) {
          case PHASES ->
              procedure.phases().stream()
                  .map(p -> weigh(attention.phases(), p.id(), p.name(), p.description()));
          case TRANSITIONS ->
              procedure.transitions().stream()
                  .map(
                      t ->
                          weigh(
                              attention.transitions(),
                              t.name(),
                              PhaseLook.of(procedure, t.from()).name()
                                  + " → "
                                  + PhaseLook.of(procedure, t.to()).name(),
                              t.description()));
          case UNITS ->
              procedure.units().stream()
                  .map(u -> weigh(attention.units(), u.name(), u.name(), u.description()));
        };
    return all.filter(each -> each.weight() > 0)
        .sorted(Comparator.comparingDouble(Weighted::weight).reversed())
        .toList();
  }

  private static Weighted weigh(
      Map<String, Double> weights, String key, String name, String description) {
    return new Weighted(name, description, Math.min(1, weights.getOrDefault(key, 0.0)));
  }
}
