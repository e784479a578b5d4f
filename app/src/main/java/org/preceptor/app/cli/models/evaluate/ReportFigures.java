package org.preceptor.app.cli.models.evaluate;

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
import org.preceptor.app.cli.terminal.Columns;
import org.preceptor.inference.metrics.Average;
import org.preceptor.inference.metrics.ReportScores;
import org.preceptor.inference.metrics.VideoControls;

/** What {@code evaluate reports} prints. */
final class ReportFigures {
  /** The mean ROUGE-L of each control, and whether the reports beat them all. */
  record ControlFigures(
      double shuffled, double typical, Optional<Double> zeroed, boolean passed, String verdict) {
    static ControlFigures of(VideoControls controls) {
      return new ControlFigures(
          VideoControls.average(controls.shuffled()).mean(),
          VideoControls.average(controls.typical()).mean(),
          controls.zeroed().map(scores -> VideoControls.average(scores).mean()),
          controls.verdict() == VideoControls.Verdict.USES_THE_VIDEO,
          controls.sentence());
    }
  }

  private record Measure(String field, String title, List<Double> values) {
    Average average() {
      return Average.of(values.stream().mapToDouble(Double::doubleValue).toArray());
    }
  }

  private final String key;
  private final List<?> names;
  private final Optional<VideoControls> controls;
  private final ReportScores scores;
  private final List<Measure> measures = new ArrayList<>();

  /** Each case goes by one of {@code names}, in a field and a column called {@code key}. */
  ReportFigures(
      String key,
      List<?> names,
      ReportScores scores,
      Optional<List<Double>> bertScores,
      Optional<VideoControls> controls) {
    this.key = key;
    this.names = names;
    this.controls = controls;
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
    document.put("cases", IntStream.range(0, names.size()).mapToObj(this::caseFields).toList());
    document.put("controls", controls.map(ControlFigures::of));
    return document;
  }

  String text() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(row(key, Measure::title));
    IntStream.range(0, names.size())
        .mapToObj(
            index ->
                row(names.get(index).toString(), measure -> number(measure.values().get(index))))
        .forEach(rows::add);
    rows.add(row("mean", measure -> withDeviation(measure.average())));
    return Columns.of("", rows)
        + "\nOver the whole corpus, BLEU-1 is %s and BLEU-4 is %s."
            .formatted(number(scores.bleu1()), number(scores.bleu4()))
        + "\n"
        + controls.map(ReportFigures::describe).orElseGet(() -> VideoControls.tooFew(names.size()));
  }

  private static String describe(VideoControls controls) {
    return "ROUGE-L is %s with the videos shuffled, and %s for the most typical report.%s\n%s"
        .formatted(
            withDeviation(VideoControls.average(controls.shuffled())),
            withDeviation(VideoControls.average(controls.typical())),
            controls
                .zeroed()
                .map(VideoControls::average)
                .map(zeroed -> " With a zeroed prefix it is " + withDeviation(zeroed) + ".")
                .orElse(""),
            controls.sentence());
  }

  private Map<String, Object> caseFields(int index) {
    Map<String, Object> fields = new LinkedHashMap<>(Map.of(key, names.get(index)));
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
