package org.preceptor.inference.train;

import java.nio.file.Path;
import java.util.List;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.RunOutline;

/**
 * Trains one kind of model. Its constructor reads and checks the settings, and must touch neither
 * libtorch nor any weights, so that the window can ask what a run would be before it starts.
 */
public interface Trainer {
  /**
   * Writes the weights into {@code folder}, and returns the card that describes them. To resume, it
   * is simply called again: {@code loop} restores the stages that are done. So all that it does
   * outside a stage must come out the same each time.
   */
  ModelCard train(Path folder, TrainingLoop loop, Monitor monitor);

  /** Its settings, and what it would take. Like the constructor, this loads nothing. */
  RunOutline outline();

  /** Caches what {@link #train} would compute from these videos before it learns anything. */
  default void prepare(List<Footage> videos, Monitor monitor) {}
}
