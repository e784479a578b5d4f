package org.preceptor.app.workflow.models.evaluate;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.preceptor.inference.metrics.Figures;
import org.preceptor.inference.metrics.Protocol;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.timeline.Track;

/**
 * How well phases were predicted. All figures are in percent.
 *
 * @param clock of a guess from the share of the time elapsed; none for a single case
 * @param confusion seconds by true phase and then by predicted phase, in the procedure's order
 * @param difficulty the easy phases and then the hard ones; empty without a baseline
 * @param notes a sentence for each thing that the user should check
 */
public record PhaseEvaluation(
    Protocol protocol,
    Procedure procedure,
    Figures overall,
    Figures deviation,
    Optional<Figures> clock,
    List<OfPhase> phases,
    List<OfCase> cases,
    List<List<Integer>> confusion,
    List<Window> transitions,
    Segmental segmental,
    List<Subset> difficulty,
    List<String> notes) {

  /** The figures of one phase, by its id. */
  public record OfPhase(String phase, Figures figures) {}

  /** The figures of one case, and the tracks that they came from. */
  public record OfCase(CaseLabel label, Figures figures, Track truth, Track predicted) {}

  /** The figures within windows of this length, centred on the true boundaries. */
  public record Window(int seconds, Figures figures) {}

  /** Segmental F1 at overlaps of 10, 25 and 50 %, and the edit score. */
  public record Segmental(
      OptionalDouble f1At10, OptionalDouble f1At25, OptionalDouble f1At50, OptionalDouble edit) {}

  /** The prediction's and the baseline's figures on the {@code easy} or the {@code hard} phases. */
  public record Subset(String name, List<String> phases, Figures predicted, Figures baseline) {}
}
