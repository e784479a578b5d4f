package org.preceptor.app.ui.review.assess;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.preceptor.store.domain.Autonomy;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.RubricItem;
import org.preceptor.store.domain.Score;

/**
 * One row of a {@link ScoreGrid}, as it stands.
 *
 * @param give takes the new answer, or none to take the old one away
 */
public record GridRow(
    Prompt prompt, Optional<Prompt.Option> answer, Consumer<Optional<Prompt.Option>> give) {
  /** One whose options stand for {@code values}, in the same order. */
  public static <T> GridRow of(
      Prompt prompt, List<T> values, Optional<T> answer, Consumer<Optional<T>> give) {
    List<Prompt.Option> options = prompt.options();
    return new GridRow(
        prompt,
        answer.filter(values::contains).map(value -> options.get(values.indexOf(value))),
        option -> give.accept(option.map(chosen -> values.get(options.indexOf(chosen)))));
  }

  static GridRow score(
      Rubric rubric, RubricItem item, Optional<Score> answer, Consumer<Score> give) {
    List<Score> scores = new ArrayList<>();
    List<Prompt.Option> options = new ArrayList<>();
    for (int points = rubric.scale().min(); points <= rubric.scale().max(); points++) {
      scores.add(Score.of(points));
      options.add(Prompt.Option.of(points, "", item.anchors().getOrDefault(points, "")));
    }
    scores.add(Score.NOT_ASSESSABLE);
    options.add(new Prompt.Option(Prompt.NOT_ASSESSABLE, "not assessable", "", false));
    Prompt.Kind kind = item.equals(rubric.overall()) ? Prompt.Kind.OVERALL : Prompt.Kind.ITEM;
    return of(
        new Prompt(item.name(), kind, options, Prompt.namesAModel(rubric.source())),
        scores,
        answer,
        score -> score.ifPresent(give));
  }

  static GridRow autonomy(
      String name,
      Prompt.Kind kind,
      Optional<Autonomy.Level> answer,
      Consumer<Optional<Autonomy.Level>> give) {
    List<Autonomy.Level> levels = List.of(Autonomy.Level.values());
    List<Prompt.Option> options =
        levels.stream()
            .map(
                level -> Prompt.Option.of(levels.indexOf(level) + 1, level.title(), level.anchor()))
            .toList();
    return of(new Prompt(name, kind, options, true), levels, answer, give);
  }
}
