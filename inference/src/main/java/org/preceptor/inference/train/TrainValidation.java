package org.preceptor.inference.train;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.api.TrainingRequest;

/** Something for each training case and for each validation case. */
public record TrainValidation<T>(List<T> training, List<T> validation) {
  /** The cases of a request. */
  public static TrainValidation<TrainingCase> of(TrainingRequest request) {
    return new TrainValidation<>(request.training(), request.validation());
  }

  /** Both sides, training first. */
  public List<T> all() {
    return Stream.concat(training.stream(), validation.stream()).toList();
  }

  public <R> TrainValidation<R> map(Function<T, R> change) {
    return mapIndexed((index, item) -> change.apply(item));
  }

  /** Does slow work on each item, giving each an equal share of the progress. */
  public <R> TrainValidation<R> map(Monitor monitor, BiFunction<T, Monitor, R> work) {
    int count = training.size() + validation.size();
    return mapIndexed((index, item) -> work.apply(item, monitor.share(index, count)));
  }

  public TrainValidation<T> filter(Predicate<T> keep) {
    return new TrainValidation<>(
        training.stream().filter(keep).toList(), validation.stream().filter(keep).toList());
  }

  private <R> TrainValidation<R> mapIndexed(BiFunction<Integer, T, R> change) {
    List<T> all = all();
    List<R> changed =
        IntStream.range(0, all.size()).mapToObj(i -> change.apply(i, all.get(i))).toList();
    return new TrainValidation<>(
        changed.subList(0, training.size()), changed.subList(training.size(), all.size()));
  }
}
