package org.preceptor.store.domain;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One version of a rating instrument.
 *
 * @param overall the global rating, which is given by the rater and is not a sum of the items
 * @param source the publication that it follows, and who worded the anchors
 */
public record Rubric(
    String id,
    int version,
    String name,
    Scale scale,
    List<RubricItem> items,
    RubricItem overall,
    String source)
    implements Definition {
  private static final int MAX_ITEMS = 200;

  public Rubric {
    id = Names.checked(id, "A rubric's id");
    name = Names.checked(name, "A rubric's name");
    items = List.copyOf(items);
    if (version < 1) {
      throw new BadInputException("A rubric's version is a whole number from 1 up.");
    }
    if (items.isEmpty()) {
      throw new BadInputException("A rubric needs at least one item.");
    }
    if (items.size() > MAX_ITEMS) {
      throw new BadInputException("A rubric has at most " + MAX_ITEMS + " items.");
    }
    List<RubricItem> all = Stream.concat(items.stream(), Stream.of(overall)).toList();
    Names.requireDistinct(all.stream().flatMap(RubricItem::headings), "item");
    for (RubricItem item : all) {
      if (!item.anchors().keySet().stream().allMatch(scale::contains)) {
        throw new BadInputException(
            "\"%s\" has an anchor outside the scale of %s.".formatted(item.name(), scale));
      }
    }
  }

  /** The items' names, in order, without the overall rating. */
  public List<String> itemNames() {
    return items.stream().map(RubricItem::name).toList();
  }

  /** The items, then the overall rating. */
  public List<RubricItem> itemsAndOverall() {
    return Stream.concat(items.stream(), Stream.of(overall)).toList();
  }

  /** The item, or the overall rating, that has this name or alias, however it is spelt. */
  public Optional<RubricItem> item(String heading) {
    String key = Names.looseKey(heading);
    return itemsAndOverall().stream()
        .filter(item -> item.headings().map(Names::looseKey).anyMatch(key::equals))
        .findFirst();
  }

  @Override
  public List<String> labels() {
    return itemNames();
  }

  /** A version with the same items and scale does, whatever else was reworded. */
  @Override
  public boolean poolsWith(Definition other) {
    return other instanceof Rubric rubric
        && id.equals(rubric.id)
        && scale.equals(rubric.scale)
        && Set.copyOf(itemNames()).equals(Set.copyOf(rubric.itemNames()));
  }

  @Override
  public Rubric counterpartIn(Case subject) {
    return subject.rubric();
  }

  @Override
  public Case governing(Case subject) {
    return subject.withRubric(this);
  }

  /** Refuses an assessment with an item that this rubric lacks, or a score off its scale. */
  public void check(Assessment assessment) {
    assessment
        .scores()
        .forEach(
            (item, score) -> {
              if (!itemNames().contains(item)) {
                throw new BadInputException("\"%s\" is not an item of %s.".formatted(item, name));
              }
              check(item, score);
            });
    assessment.overall().ifPresent(score -> check(overall.name(), score));
    assessment
        .debrief()
        .self()
        .scores()
        .forEach(
            (item, score) -> {
              if (!itemNames().contains(item) && !overall.name().equals(item)) {
                throw new BadInputException("\"%s\" is not an item of %s.".formatted(item, name));
              }
              check(item, score);
            });
  }

  /** Refuses marks about an item that this rubric lacks. */
  public void check(MarkSet marks) {
    for (Mark mark : marks.marks()) {
      Optional<String> item = mark.detail().item();
      if (item.isPresent() && !itemNames().contains(item.get())) {
        throw new BadInputException("\"%s\" is not an item of %s.".formatted(item.get(), name));
      }
    }
  }

  private void check(String item, Score score) {
    if (score instanceof Score.Given given && !scale.contains(given.value())) {
      throw new BadInputException(
          "\"%s\" is %d, but the %s scale is %s.".formatted(item, given.value(), name, scale));
    }
  }
}
