package org.preceptor.app.workflow.models;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.store.api.DefinitionStore;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Procedure;

/**
 * A model that a project can run.
 *
 * @param name that of its folder, so that a model copied in from elsewhere can be renamed
 * @param starter whether it came with the program
 */
public record SavedModel(String name, Path folder, ModelCard card, boolean starter) {
  static SavedModel read(String name, Path folder, boolean starter) {
    try {
      return new SavedModel(name, folder, ModelCard.read(folder), starter);
    } catch (RefusedException e) {
      throw new BadInputException(Objects.toString(e.getMessage()), e);
    }
  }

  public ModelTask kind() {
    return card.kind();
  }

  /** Whether it looks at a frame's patches, and so has heat maps. */
  public boolean sees() {
    return card.sees();
  }

  /** The procedure that it was made for, as a project knows it. */
  public Optional<Procedure> procedureIn(DefinitionStore versions) {
    ModelCard.Scope scope = card.validFor();
    return versions
        .procedure(scope.procedure(), scope.procedureVersion())
        .or(() -> Definitions.successorOf(scope.procedure(), scope.procedureVersion()));
  }

  /** Why this model must not be run on a case, if there is a reason. */
  public Optional<String> objectionTo(Case subject, DefinitionStore versions) {
    if (card.validFor().synthetic() && !subject.synthetic()) {
      return mismatchWith(subject, versions)
          .or(
              () ->
                  Optional.of(
                      "The model %s learnt from synthetic video and is not valid for a real case. %s"
                          .formatted(name, ModelWording.howToTrain(kind()))));
    }
    return mismatchWith(subject, versions);
  }

  /** How a case's procedure or rubric differs from the one that this model knows, if it does. */
  public Optional<String> mismatchWith(Case subject, DefinitionStore versions) {
    ModelCard.Scope scope = card.validFor();
    Optional<String> mismatch =
        mismatch(
            "procedure",
            scope.procedure(),
            scope.procedureVersion(),
            subject.procedure().id(),
            subject.procedure().version(),
            procedureIn(versions).filter(subject.procedure()::poolsWith).isPresent());
    if (mismatch.isEmpty() && kind() == ModelTask.REPORTS) {
      mismatch =
          mismatch(
              "rubric",
              scope.rubric(),
              scope.rubricVersion(),
              subject.rubric().id(),
              subject.rubric().version(),
              versions
                  .rubric(scope.rubric(), scope.rubricVersion())
                  .filter(subject.rubric()::poolsWith)
                  .isPresent());
    }
    String origin = scope.synthetic() ? " learnt from synthetic video and" : "";
    return mismatch.map(
        words ->
            "The model %s%s is valid only for %s. %s"
                .formatted(name, origin, words, ModelWording.howToTrain(kind())));
  }

  private static Optional<String> mismatch(
      String what,
      String known,
      int knownVersion,
      String given,
      int givenVersion,
      boolean onlyReworded) {
    if (!known.equals(given)) {
      return Optional.of("the %s %s, not for %s".formatted(what, known, given));
    }
    return onlyReworded
        ? Optional.empty()
        : Optional.of(
            "version %d of the %s %s, not for version %d"
                .formatted(knownVersion, what, known, givenVersion));
  }
}
