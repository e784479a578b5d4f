package org.preceptor.app.ui.project.definitions;

import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.StringProperty;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.RubricItem;
import org.preceptor.store.domain.Scale;
import org.preceptor.store.text.WholeNumber;

/** A rubric's scale, items and anchors, as they are typed. */
final class RubricDraft extends Draft {
  record AnchorRow(StringProperty points, StringProperty words) {}

  /** The aliases, which are other headings in score sheets, are carried along unedited. */
  record ItemRow(StringProperty name, List<String> aliases, ObservableList<AnchorRow> anchors) {
    /** A list's equality would make this change with its anchors. */
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof ItemRow row && name.equals(row.name);
    }

    @Override
    public int hashCode() {
      return name.hashCode();
    }
  }

  final StringProperty lowest;
  final StringProperty highest;
  final ObservableList<ItemRow> items;
  private final Rubric start;
  private final ItemRow overall;

  private RubricDraft(Rubric start, boolean stored, String name) {
    super(start, stored, name, start.source());
    this.start = start;
    lowest = text(Integer.toString(start.scale().min()));
    highest = text(Integer.toString(start.scale().max()));
    items = list(start.items().stream().map(this::row));
    overall = row(start.overall());
  }

  static RubricDraft of(Rubric stored) {
    return new RubricDraft(stored, true, stored.name());
  }

  static RubricDraft blank() {
    Map<Integer, String> anchors = Map.of(1, "", 3, "", 5, "");
    return new RubricDraft(
        new Rubric(
            "new",
            1,
            "new",
            new Scale(1, 5),
            List.of(new RubricItem("First item", List.of(), anchors)),
            new RubricItem("Overall", List.of(), anchors),
            ""),
        false,
        "New rubric");
  }

  ItemRow overall() {
    return overall;
  }

  void addItem() {
    items.add(
        new ItemRow(
            text(""),
            List.of(),
            list(Stream.of(lowest, highest).map(end -> new AnchorRow(text(end.get()), text(""))))));
  }

  void addAnchor(ItemRow item) {
    item.anchors.add(new AnchorRow(text(""), text("")));
  }

  @Override
  String kind() {
    return "Rubric";
  }

  @Override
  String consequenceIfPooled() {
    return "The items and the scale are the same, so scores and your models stay usable.";
  }

  @Override
  String consequenceIfNot() {
    return "The items' names or the scale differ, so new cases need a new report model.";
  }

  @Override
  Draft copy() {
    return new RubricDraft(start, false, start.name() + " (copy)");
  }

  @Override
  Rubric build() {
    Scale scale =
        new Scale(number(lowest, "The lowest score"), number(highest, "The highest score"));
    List<ItemRow> all = Stream.concat(items.stream(), Stream.of(overall)).toList();
    Set<String> names = all.stream().map(each -> Names.looseKey(each.name.get())).collect(toSet());
    return new Rubric(
        id(),
        version() + 1,
        name().get(),
        scale,
        items.stream().map(each -> item(each, names)).toList(),
        item(overall, names),
        credit().get().strip());
  }

  /** An alias gives way to an item that has been given it as a name. */
  private static RubricItem item(ItemRow row, Set<String> names) {
    Map<Integer, String> anchors = new HashMap<>();
    for (AnchorRow anchor : row.anchors) {
      String what = "The score of an anchor of \"" + row.name.get() + "\"";
      if (!anchor.words.get().isBlank()
          && anchors.put(number(anchor.points, what), Names.tidy(anchor.words.get())) != null) {
        throw new BadInputException(what + " is given twice.");
      }
    }
    return new RubricItem(
        row.name.get(),
        row.aliases.stream().filter(alias -> !names.contains(Names.looseKey(alias))).toList(),
        anchors);
  }

  private static int number(StringProperty typed, String what) {
    return WholeNumber.parse(typed.get().strip())
        .orElseThrow(() -> new BadInputException(what + " is not a whole number."));
  }

  private ItemRow row(RubricItem item) {
    return new ItemRow(
        text(item.name()),
        item.aliases(),
        list(
            item.anchors().entrySet().stream()
                .map(
                    each -> new AnchorRow(text(each.getKey().toString()), text(each.getValue())))));
  }
}
