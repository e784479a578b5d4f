package org.preceptor.app.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.inference.metrics.Average;
import org.preceptor.inference.metrics.ReportScores;

/** What {@code evaluate reports} prints. */
final class ReportFigures {
  private record Measure(String field, String title, List<Double> values) {
    Average average() {
      return Average.of(values.stream().mapToDouble(Double::doubleValue).toArray());
    }
  }

  private final List<Integer> lines;
  private final ReportScores scores;
  private final List<Measure> measures = new ArrayList<>();

  ReportFigures(List<Integer> lines, ReportScores scores, Optional<List<Double>> bertScores) {
    this.lines = lines;
    this.scores = scores;
    add("bleu1", "BLEU-1", scores.cases(), ReportScores.Case::bleu1);
    add("bleu4", "BLEU-4", scores.cases(), ReportScores.Case::bleu4);
    add("rougeL", "ROUGE-L", scores.cases(), ReportScores.Case::rougeL);
    add("meteor", "METEOR", scores.cases(), ReportScores.Case::meteor);
    add("cider", "CIDEr", scores.cases(), ReportScores.Case::cider);
    bertScores.ifPresent(each -> add("bertScore", "BERTScore", each, Double::doubleValue));
  }

  private <T> void add(String field, String title, List<T> cases, ToDoubleFunction<T> value) {
    measures.add(new Measure(field, title, cases.stream().mapToDouble(value).boxed().toList()));
  }

  Map<String, Object> document() {
    Map<String, Object> document = fields(measure -> measure.average().mean());
    document.put("bleu1", scores.bleu1());
    document.put("bleu4", scores.bleu4());
    document.put("mean", fields(measure -> measure.average().mean()));
    document.put("deviation", fields(measure -> measure.average().deviation()));
    document.put("cases", IntStream.range(0, lines.size()).mapToObj(this::caseFields).toList());
    return document;
  }

  String text() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(row("line", Measure::title));
    IntStream.range(0, lines.size())
        .mapToObj(
            index ->
                row(lines.get(index).toString(), measure -> number(measure.values().get(index))))
        .forEach(rows::add);
    rows.add(row("mean", measure -> withDeviation(measure.average())));
    return Columns.of("", rows)
        + "\nOver the whole corpus, BLEU-1 is %s and BLEU-4 is %s."
            .formatted(number(scores.bleu1()), number(scores.bleu4()));
  }

  private Map<String, Object> caseFields(int index) {
    Map<String, Object> fields = new LinkedHashMap<>(Map.of("line", lines.get(index)));
    fields.putAll(fields(measure -> measure.values().get(index)));
    return fields;
  }

  private Map<String, Object> fields(Function<Measure, Object> value) {
    Map<String, Object> fields = new LinkedHashMap<>();
    measures.forEach(measure -> fields.put(measure.field(), value.apply(measure)));
    return fields;
  }

  private List<String> row(String heading, Function<Measure, String> cell) {
    return Stream.concat(Stream.of(heading), measures.stream().map(cell)).toList();
  }

  private static String withDeviation(Average average) {
    OptionalDouble deviation = average.deviation();
    return number(average.mean())
        + (deviation.isPresent() ? " ± " + number(deviation.getAsDouble()) : "");
  }

  private static String number(double value) {
    return String.format(Locale.ROOT, "%.3f", value);
  }
}
