package org.preceptor.app.ui.review.assess;

import java.util.List;
import java.util.stream.IntStream;
import org.preceptor.store.domain.Names;

/**
 * How a {@link GridRow} is put.
 *
 * @param modelWritten whether a model worded its anchors
 */
public record Prompt(String name, Kind kind, List<Option> options, boolean modelWritten) {
  static final String NOT_ASSESSABLE = "N";

  /** What is asked about, which decides how its row looks. */
  public enum Kind {
    ITEM,
    OVERALL,
    AUTONOMY,
    PHASE,
    DIFFICULTY,
    CRITERION,
    OUTCOME;

    /** Only the rubric has to be answered, so any other answer can be taken away. */
    boolean isOptional() {
      return this != ITEM && this != OVERALL;
    }
  }

  /**
   * One possible answer.
   *
   * @param key its points, which are also the key that gives it
   * @param title its name, if it has one beside its points
   * @param anchor what it looks like, which may be empty
   * @param safe whether it is a safe outcome
   */
  public record Option(String key, String title, String anchor, boolean safe) {
    public static Option of(int points, String title, String anchor) {
      return new Option(Integer.toString(points), title, anchor, false);
    }

    String inWords() {
      return title.isEmpty() ? key : title;
    }
  }

  /** Options that have only points, from {@code first} up. */
  public static List<Option> points(int first, List<String> anchors) {
    return IntStream.range(0, anchors.size())
        .mapToObj(index -> Option.of(first + index, "", anchors.get(index)))
        .toList();
  }

  /** Whether a rubric's or a procedure's note on its authors owns to a model's wording. */
  public static boolean namesAModel(String attribution) {
    return Names.key(attribution).contains("model-written");
  }
}
