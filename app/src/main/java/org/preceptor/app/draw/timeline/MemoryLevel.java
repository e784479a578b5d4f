package org.preceptor.app.draw.timeline;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Transition;
import org.preceptor.store.domain.Unit;
import org.preceptor.store.domain.timeline.Attention;

/** The three kinds of description that HTT-Net attends to, in the words that users are shown. */
public enum MemoryLevel {
  PHASES("Phases"),
  TRANSITIONS("Transitions"),
  UNITS("Instruments");

  /** What the weights mean, to be said wherever they are shown in full. */
  public static final String MEANING =
      "The weights say which descriptions the model drew on for a segment, not that a thing is in"
          + " view.";

  /**
   * One description, and how much the model drew on it.
   *
   * @param brief what stands for its name where that does not fit, such as {@code 2→3}
   */
  public record Weighted(String name, String brief, String description, double weight) {}

  private final String title;

  MemoryLevel(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  /** The levels at which a run has any attention. */
  public static List<MemoryLevel> of(PhaseRun run, Procedure procedure) {
    return Stream.of(values())
        .filter(
            level ->
                run.attention().stream()
                    .flatMapToDouble(each -> DoubleStream.of(level.weights(each, procedure)))
                    .anyMatch(weight -> weight > 0))
        .toList();
  }

  /** This level's descriptions that have any weight, the strongest first. */
  public List<Weighted> ranked(Attention attention, Procedure procedure) {
    return weighed(attention, procedure).stream()
        .filter(each -> each.weight() > 0)
        .sorted(Comparator.comparingDouble(Weighted::weight).reversed())
        .toList();
  }

  /** All of this level's descriptions, in the procedure's order. */
  List<Weighted> weighed(Attention attention, Procedure procedure) {
    Stream<Weighted> all =
        switch (this) {
          case PHASES -> procedure.phases().stream().map(each -> weigh(each, attention, procedure));
          case TRANSITIONS ->
              procedure.transitions().stream().map(each -> weigh(each, attention, procedure));
          case UNITS -> procedure.units().stream().map(each -> weigh(each, attention));
        };
    return all.toList();
  }

  /** The weights of {@link #weighed} alone, which is much quicker than naming them. */
  double[] weights(Attention attention, Procedure procedure) {
    DoubleStream all =
        switch (this) {
          case PHASES ->
              procedure.phases().stream().mapToDouble(p -> share(attention.phases(), p.id()));
          case TRANSITIONS ->
              procedure.transitions().stream()
                  .mapToDouble(step -> share(attention.transitions(), step.name()));
          case UNITS ->
              procedure.units().stream().mapToDouble(u -> share(attention.units(), u.name()));
        };
    return all.toArray();
  }

  private static Weighted weigh(Phase phase, Attention attention, Procedure procedure) {
    String mark = PhaseLook.of(procedure, phase.id()).mark();
    return new Weighted(
        phase.name(), mark, phase.description(), share(attention.phases(), phase.id()));
  }

  private static Weighted weigh(Transition step, Attention attention, Procedure procedure) {
    PhaseLook from = PhaseLook.of(procedure, step.from());
    PhaseLook to = PhaseLook.of(procedure, step.to());
    return new Weighted(
        from.name() + " → " + to.name(),
        from.mark() + "→" + to.mark(),
        step.description(),
        share(attention.transitions(), step.name()));
  }

  private static Weighted weigh(Unit unit, Attention attention) {
    return new Weighted(
        unit.name(), unit.name(), unit.description(), share(attention.units(), unit.name()));
  }

  private static double share(Map<String, Double> weights, String key) {
    return Math.min(1, weights.getOrDefault(key, 0.0));
  }
}
