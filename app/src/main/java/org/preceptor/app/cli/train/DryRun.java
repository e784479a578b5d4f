package org.preceptor.app.cli.train;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.preceptor.app.cli.terminal.Columns;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.train.Estimate;
import org.preceptor.app.workflow.train.Forecast;
import org.preceptor.app.workflow.train.TrainingPlan;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.RunOutline;
import org.preceptor.store.domain.CaseWork;

/** What {@code train --dry-run} prints. */
record DryRun(
    String model,
    Preset preset,
    List<String> training,
    List<String> validation,
    int folds,
    Map<String, String> leftOut,
    List<RunOutline.Setting> settings,
    String device,
    long seconds,
    long memory) {
  static void print(TrainingPlan plan, Forecast forecast, Estimate estimate, Terminal terminal) {
    Map<String, String> leftOut = new LinkedHashMap<>();
    plan.leftOut().forEach(each -> leftOut.put(each.subject().label().text(), each.reason()));
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("SETTING", "VALUE", "ALLOWED"));
    forecast
        .settings()
        .forEach(each -> rows.add(List.of(each.name(), each.value(), each.allowed())));
    terminal.result(
        new DryRun(
            plan.name(),
            plan.preset(),
            labels(plan.training()),
            labels(plan.validation()),
            plan.folds().size(),
            leftOut,
            forecast.settings(),
            estimate.device(),
            estimate.time().toSeconds(),
            estimate.memory()),
        String.join(
            "\n",
            Columns.of("", rows).stripTrailing(),
            estimate.words(),
            estimate.warning().orElse("")));
  }

  private static List<String> labels(List<CaseWork> works) {
    return works.stream().map(work -> work.subject().label().text()).toList();
  }
}
