package org.preceptor.inference.train;

import java.nio.file.Path;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.Monitor;

/**
 * Trains one kind of model. Its constructor reads and checks the settings, and must touch neither
 * libtorch nor any weights, so that the window can ask what a run would be before it starts.
 */
public interface Trainer {
  /**
   * Writes the weights into {@code folder}, and returns the card that describes them. To resume, it
   * is simply called again: {@code course} restores the stages that are done. So all that it does
   * outside a stage must come out the same each time.
   */
  ModelCard train(Path folder, Course course, Monitor monitor);
}
