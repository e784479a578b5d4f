package org.preceptor.app.cli.models.evaluate;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Optional;
import org.preceptor.app.workflow.models.evaluate.PhaseEvaluation;
import org.preceptor.inference.metrics.Figures;

/** What {@code evaluate phases --json} prints. Scripts rely on these names: never rename one. */
record EvaluationDocument(
    String protocol,
    @JsonUnwrapped Figures overall,
    Figures deviation,
    Optional<Figures> clock,
    List<Entry> phases,
    List<Entry> cases,
    List<List<Integer>> confusion,
    List<WindowEntry> transitions,
    PhaseEvaluation.Segmental segmental,
    List<PhaseEvaluation.Subset> difficulty) {

  record Entry(String id, @JsonUnwrapped Figures figures) {}

  record WindowEntry(int seconds, @JsonUnwrapped Figures figures) {}

  static EvaluationDocument of(PhaseEvaluation result) {
    return new EvaluationDocument(
        result.protocol().id(),
        result.overall(),
        result.deviation(),
        result.clock(),
        result.phases().stream().map(each -> new Entry(each.phase(), each.figures())).toList(),
        result.cases().stream()
            .map(each -> new Entry(each.label().text(), each.figures()))
            .toList(),
        result.confusion(),
        result.transitions().stream()
            .map(each -> new WindowEntry(each.seconds(), each.figures()))
            .toList(),
        result.segmental(),
        result.difficulty());
  }
}
