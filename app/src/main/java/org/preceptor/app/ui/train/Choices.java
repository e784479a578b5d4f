package org.preceptor.app.ui.train;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.app.workflow.train.TrainingOptions;
import org.preceptor.app.workflow.train.TrainingPlan;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Preset;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;

/**
 * What the user has picked on the Train screen. An empty text is a choice left open.
 *
 * @param roles of the cases whose part the user has changed
 * @param settings as typed under Advanced, with the model's name and the seed among them
 */
record Choices(
    ModelTask kind,
    String procedure,
    String release,
    String parent,
    Optional<Preset> preset,
    Map<CaseId, Role> roles,
    Map<String, String> settings) {
  static final String NAME = "name";
  static final String SEED = "seed";

  /**
   * In place of a parent: the procedure's starter, if the run can build on it. No model has this
   * name.
   */
  static final String USUAL_PARENT = "<usual>";

  Choices {
    roles = Map.copyOf(roles);
    settings = Map.copyOf(settings);
  }

  /** With the cases left to the planner. {@code usual} settings lie under the user's. */
  TrainingOptions options(Map<String, String> usual) {
    Map<String, String> overrides = new HashMap<>(usual);
    overrides.putAll(settings);
    Optional<String> name = Optional.ofNullable(overrides.remove(NAME));
    long seed =
        Optional.ofNullable(overrides.remove(SEED))
            .map(Choices::seed)
            .orElse(TrainingOptions.USUAL_SEED);
    return new TrainingOptions(
        kind,
        name,
        given(procedure),
        given(release),
        Optional.empty(),
        Optional.empty(),
        preset,
        seed,
        overrides,
        Optional.empty(),
        named(parent),
        Optional.empty());
  }

  /** The usable cases that have a role, which is the planner's unless the user changed it. */
  List<Case> having(Role role, TrainingPlan planned, List<Case> usable) {
    return usable.stream()
        .filter(each -> roles.getOrDefault(each.id(), Role.in(planned, each)) == role)
        .toList();
  }

  /** What a choice of parent asks of the planner. */
  static Optional<String> named(String parent) {
    return given(parent).filter(name -> !name.equals(USUAL_PARENT));
  }

  private static long seed(String text) {
    try {
      return Long.parseLong(text.strip());
    } catch (NumberFormatException e) {
      throw new BadInputException(
          "The seed is \"" + text + "\", but it must be a whole number.", e);
    }
  }

  private static Optional<String> given(String text) {
    return Optional.of(text).filter(any -> !any.isEmpty());
  }
}
