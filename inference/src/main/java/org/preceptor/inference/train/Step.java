package org.preceptor.inference.train;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.preceptor.inference.nn.Gradients;
import org.preceptor.inference.nn.Tensor;

/**
 * One step of a stage, and the source of all its randomness. That depends only on the run's seed
 * and the step's place, so a resumed run repeats an unbroken one exactly.
 */
public final class Step {
  private final int number;
  private final Seeds stage;
  private final Random random;
  private final Gradients gradients;
  private final int pieces;
  private boolean divisible;

  Step(int number, Seeds stage, Gradients gradients, int pieces) {
    this.number = number;
    this.stage = stage;
    this.random = stage.at(number).random();
    this.gradients = gradients;
    this.pieces = pieces;
  }

  /** Counted from 1. */
  public int number() {
    return number;
  }

  public Random random() {
    return random;
  }

  public Gradients gradients() {
    return gradients;
  }

  /** This step's batch. Over the steps, each item comes once before any comes again. */
  public <T> List<T> nextBatch(List<T> items, int count) {
    return new EpochSampler<>(items, stage.at(0).seed()).batchAt(number - 1, count);
  }

  /**
   * Adds the gradients of a loss that is a mean over the batch, and returns that loss. When memory
   * is short, the batch is worked in smaller pieces.
   */
  public <T> float learn(List<T> batch, Function<List<T>, Tensor> loss) {
    int atOnce = atOnce(batch.size());
    float total = 0;
    for (int first = 0; first < batch.size(); first += atOnce) {
      List<T> piece = batch.subList(first, Math.min(batch.size(), first + atOnce));
      total += gradients.of(() -> loss.apply(piece).times((double) piece.size() / batch.size()));
    }
    return total;
  }

  /** How many things to work on at once: all that are wanted, until the memory has run out. */
  public int atOnce(int wanted) {
    int size = (wanted + pieces - 1) / pieces;
    divisible |= size > 1;
    return size;
  }

  /** Whether more pieces would have made this step any smaller. */
  boolean divisible() {
    return divisible;
  }
}
