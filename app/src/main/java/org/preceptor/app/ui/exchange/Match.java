package org.preceptor.app.ui.exchange;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.preceptor.app.workflow.exchange.LabelPreview;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.exchange.LaneMatching;
import org.preceptor.store.exchange.table.Mapping;
import org.preceptor.store.exchange.table.UnknownColumn;

/**
 * One of a file's words, and what the user can say that it means.
 *
 * @param detail an example of what stands under it, or nothing
 */
record Match(String word, String detail, List<Meaning> meanings, Meaning chosen) {
  /** What the window calls a meaning, and what a {@link Mapping} does. */
  record Meaning(String title, String value) {}

  static final Meaning LEFT_OUT = new Meaning("Leave out", Mapping.IGNORE);
  static final Meaning COMMENT = new Meaning("A comment", Mapping.COMMENT);

  /** The word, under what the mapping says or else under {@code usual}, which comes first. */
  static Match of(
      String word, String detail, Meaning usual, Stream<Meaning> others, Mapping mapping) {
    List<Meaning> all = Stream.concat(Stream.of(usual), others).distinct().toList();
    Meaning chosen =
        all.stream()
            .filter(each -> mapping.of(word).equals(Optional.of(each.value())))
            .findFirst()
            .orElse(usual);
    return new Match(word, detail, all, chosen);
  }

  /** A label can be a phase, a lane's label, a new label of a lane, a comment or nothing. */
  static Match ofLabel(LabelPreview.Label label, boolean makesPhases, Mapping mapping) {
    Meaning unmatched =
        switch (label.unmatched()) {
          case ASKED ->
              new Meaning(makesPhases ? "A phase of its own" : "Not matched", label.text());
          case COMMENT -> COMMENT;
          case LEFT_OUT -> LEFT_OUT;
        };
    Meaning usual =
        label
            .match()
            .map(Match::meaning)
            .or(() -> label.mark().map(what -> mark(what.label())))
            .orElse(unmatched);
    Stream<Meaning> additions =
        label.mark().isPresent()
            ? Stream.empty()
            : label.lanes().stream()
                .map(lane -> new Meaning("Add to " + lane.name(), LaneMatching.ADD_TO + lane.id()));
    Stream<Meaning> others =
        Stream.of(
                label.phases().stream().map(Match::meaning),
                additions,
                Stream.of(COMMENT, LEFT_OUT),
                label.lanes().stream().flatMap(lane -> lane.labels().stream()).map(Match::mark))
            .flatMap(each -> each);
    return of(label.text(), "", usual, others, mapping);
  }

  private static Meaning meaning(Phase phase) {
    return new Meaning(phase.name(), phase.id());
  }

  private static Meaning mark(String label) {
    return new Meaning("Mark: " + label, label);
  }

  static List<Match> ofColumns(
      List<UnknownColumn> columns, List<String> meanings, Mapping mapping) {
    return columns.stream()
        .map(
            column ->
                of(
                    column.heading(),
                    column.example(),
                    LEFT_OUT,
                    meanings.stream().map(each -> new Meaning(capitalised(each), each)),
                    mapping))
        .toList();
  }

  private static String capitalised(String text) {
    return text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
  }
}
