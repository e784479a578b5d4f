package org.preceptor.store.domain;

import java.util.List;
import java.util.Optional;

/**
 * What a person adds to a {@link Mark}.
 *
 * @param item the name of the rubric item that it is about
 * @param begunFrom the model whose mark it was adopted from, which it is then not independent of
 */
public record MarkDetail(
    Optional<Severity> severity,
    Optional<String> note,
    Optional<String> item,
    List<Stroke> drawing,
    Optional<Author.Model> begunFrom) {
  public static final MarkDetail NONE =
      new MarkDetail(
          Optional.empty(), Optional.empty(), Optional.empty(), List.of(), Optional.empty());

  public MarkDetail {
    note = note.filter(text -> !text.isEmpty());
    drawing = List.copyOf(drawing);
  }

  public MarkDetail withSeverity(Optional<Severity> level) {
    return new MarkDetail(level, note, item, drawing, begunFrom);
  }

  public MarkDetail withNote(String text) {
    return new MarkDetail(severity, Optional.of(text), item, drawing, begunFrom);
  }

  public MarkDetail withItem(Optional<String> name) {
    return new MarkDetail(severity, note, name, drawing, begunFrom);
  }

  public MarkDetail withDrawing(List<Stroke> strokes) {
    return new MarkDetail(severity, note, item, strokes, begunFrom);
  }

  MarkDetail adoptedFrom(Author.Model model) {
    return new MarkDetail(severity, note, item, drawing, Optional.of(model));
  }
}
