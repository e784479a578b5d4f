package org.preceptor.inference.higata;

import java.math.BigDecimal;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.preceptor.inference.api.ReportDraft;

/**
 * Finds the sentences of a draft that disagree with its predicted scores: those that state another
 * score, and those with a phrase that raters kept for quite other scores. It asks nothing of the
 * decoder, which would only agree with itself.
 */
record Contradictions(ScoreVector sheet, List<Cue> cues) {
  /**
   * A cue counts when the prediction misses it by this share of the scale: 1.5 points of 1 to 5.
   */
  private static final double FAR = 0.375;

  private static final double ROUNDING = 0.5 + 1e-9;

  /** For a text, and a row of the sheet. */
  List<ReportDraft.Contradiction> in(String text, float[] row) {
    List<Double> points = sheet.points(row);
    return sentences(text).stream()
        .flatMap(
            sentence ->
                otherScore(sentence, points)
                    .or(() -> otherTone(sentence, points))
                    .map(reason -> new ReportDraft.Contradiction(sentence, reason))
                    .stream())
        .toList();
  }

  private Optional<String> otherScore(String sentence, List<Double> points) {
    for (int place : sheet.taughtPlaces()) {
      Matcher stated =
          Pattern.compile(
                  "(?iu)%s\\D{0,20}(\\d{1,3}(?:\\.\\d)?) ?(?:/|of|out of) ?%d\\b"
                      .formatted(
                          Pattern.quote(sheet.item(place).orElse("overall")),
                          sheet.scale().highest()))
              .matcher(sentence);
      if (stated.find()
          && Math.abs(Double.parseDouble(stated.group(1)) - points.get(place)) > ROUNDING) {
        return Optional.of(
            "It says %s, but %s.".formatted(stated.group(1), predicted(place, points)));
      }
    }
    return Optional.empty();
  }

  private Optional<String> otherTone(String sentence, List<Double> points) {
    Set<String> phrases = Cue.phrases(sentence);
    ToDoubleFunction<Cue> miss = cue -> cue.missedBy(points.get(cue.place()));
    return cues.stream()
        .filter(cue -> phrases.contains(cue.phrase()) && sheet.taughtPlaces().contains(cue.place()))
        .filter(
            cue ->
                miss.applyAsDouble(cue) >= FAR * (sheet.scale().highest() - sheet.scale().lowest()))
        .max(Comparator.comparingDouble(miss).thenComparingInt(cue -> cue.phrase().length()))
        .map(
            cue ->
                "The reports that it learnt from say “%s” with scores of %s or %s, but %s."
                    .formatted(
                        cue.phrase(),
                        plain(cue.bound()),
                        cue.high() ? "more" : "less",
                        predicted(cue.place(), points)));
  }

  private String predicted(int place, List<Double> points) {
    return "the predicted %s is %s"
        .formatted(
            sheet.item(place).map(item -> "score for " + item).orElse("overall rating"),
            plain(points.get(place)));
  }

  private static String plain(double points) {
    return BigDecimal.valueOf(points).stripTrailingZeros().toPlainString();
  }

  private static List<String> sentences(String text) {
    BreakIterator breaks = BreakIterator.getSentenceInstance(Locale.ROOT);
    breaks.setText(text);
    List<String> sentences = new ArrayList<>();
    for (int start = breaks.first();
        breaks.next() != BreakIterator.DONE;
        start = breaks.current()) {
      sentences.add(text.substring(start, breaks.current()).strip());
    }
    return sentences;
  }
}
