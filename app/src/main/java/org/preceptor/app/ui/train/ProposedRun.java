package org.preceptor.app.ui.train;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.workflow.train.Forecast;
import org.preceptor.app.workflow.train.TrainModel;
import org.preceptor.app.workflow.train.TrainingOptions;
import org.preceptor.app.workflow.train.TrainingPlan;
import org.preceptor.inference.api.RunOutline;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;

/**
 * The run that some {@link Choices} come to.
 *
 * @param usable the cases that could take part, whether or not they do
 * @param leftOut the others
 * @param forecast absent if there is nothing to learn from
 */
record ProposedRun(
    TrainingPlan plan,
    List<Case> usable,
    List<TrainingPlan.LeftOut> leftOut,
    Optional<Forecast> forecast) {
  /** Reads the project, and refuses choices that are wrong. */
  static ProposedRun of(Choices choices, Desk desk) {
    TrainModel trainer = new TrainModel(desk.project(), desk.services().weights());
    TrainingOptions options = choices.options(desk.services().trainingSettings());
    TrainingPlan planned = trainer.plan(options);
    List<Case> usable =
        Stream.concat(planned.training().stream(), planned.validation().stream())
            .map(CaseWork::subject)
            .sorted(Comparator.comparing(Case::label))
            .toList();
    TrainingPlan plan =
        choices.roles().isEmpty()
            ? planned
            : trainer.plan(
                options.withCases(
                    Optional.of(choices.having(Role.LEARN, planned, usable)),
                    Optional.of(choices.having(Role.CHECK, planned, usable))));
    if (plan.training().isEmpty() && !usable.isEmpty()) {
      throw new BadInputException("Choose at least one case to learn from.");
    }
    return new ProposedRun(
        plan,
        usable,
        planned.leftOut(),
        plan.obstacle().isEmpty()
            ? Optional.of(new Forecast(desk.project(), plan))
            : Optional.empty());
  }

  /** Everything that can be typed under Advanced. */
  List<RunOutline.Setting> settings() {
    return Stream.concat(
            Stream.of(
                new RunOutline.Setting(Choices.NAME, plan.name(), "up to 60 letters and digits"),
                new RunOutline.Setting(Choices.SEED, Long.toString(plan.seed()), "a whole number")),
            forecast.stream().flatMap(each -> each.settings().stream()))
        .toList();
  }
}
