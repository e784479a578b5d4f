package org.preceptor.app.workflow.review.draft;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.TemplateText;
import org.preceptor.store.domain.timeline.Time;

/** A short assessment and a summary of the operation, of which each sentence has a source. */
public record FactsDraft(List<List<Sentence>> paragraphs) {
  public static final FactsDraft EMPTY = new FactsDraft(List.of());

  /**
   * What stands behind a sentence. One about the whole case, such as a score, spans the whole case.
   *
   * @param name such as "score: Respect for tissue"
   * @param end absent for a moment
   * @param unconfirmed whether it is a model's word
   */
  public record Source(String name, Time start, Optional<Time> end, boolean unconfirmed) {
    static Source of(String kind, Stream<String> names, Time start, Optional<Time> end) {
      return new Source(
          names.collect(Collectors.joining(", ", kind + ": ", "")), start, end, false);
    }

    Source by(Author author) {
      boolean model = author instanceof Author.Model;
      return new Source(
          name + (model ? " (unconfirmed, by the model %s)" : " (by %s)").formatted(author.name()),
          start,
          end,
          model);
    }
  }

  /** One sentence, with any that it quotes. */
  public record Sentence(String text, Source source) {}

  public List<Sentence> sentences() {
    return paragraphs.stream().flatMap(List::stream).toList();
  }

  public String text() {
    return paragraphs.stream()
        .map(each -> each.stream().map(Sentence::text).collect(Collectors.joining(" ")))
        .collect(Collectors.joining("\n\n"));
  }

  /** As a narrative takes it. */
  public TemplateText toAdopt() {
    return new TemplateText(text(), sentences().stream().anyMatch(each -> each.source.unconfirmed));
  }
}
