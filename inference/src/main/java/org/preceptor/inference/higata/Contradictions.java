package org.preceptor.inference.higata;

import java.math.BigDecimal;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.preceptor.inference.api.ReportDraft;

/** Finds the sentences of a draft that disagree with its predicted scores. */
record Contradictions(ScoreVector sheet) {

  private static final double ROUNDING = 0.5 + 1e-9;

  /** For a text, and a row of the sheet. */
  List<ReportDraft.Contradiction> in(String text, float[] row) {
    List<Double> points = sheet.points(row);
    return sentences(text).stream()
        .flatMap(
            sentence ->
                otherScore(sentence, points)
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
