package org.preceptor.app.workflow.exchange;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.preceptor.app.workflow.models.analyse.KeptFindings;
import org.preceptor.inference.api.PhaseFindings;
import org.preceptor.inference.api.Sightings;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.exchange.marks.ExportedMarks;
import org.preceptor.store.exchange.marks.MarkWriter;
import org.preceptor.store.exchange.table.Cells;

/** A sheet for each case, with every unit that a model can see at each frame that it looked at. */
final class SightingsWriter implements MarkWriter {
  private final KeptFindings findings;

  SightingsWriter(KeptFindings findings) {
    this.findings = findings;
  }

  @Override
  public String name() {
    return "sightings";
  }

  @Override
  public Map<String, String> write(List<ExportedMarks> cases, Context context) {
    if (context.rateGiven()) {
      throw new BadInputException("Sightings are given in seconds, so leave out --fps.");
    }
    Map<String, String> files = new LinkedHashMap<>();
    for (ExportedMarks each : cases) {
      Case subject = each.subject();
      files.put(
          subject.label().text() + "-sightings.csv",
          sheet(sightings(each), subject, context.clocks().apply(subject.label())));
    }
    return files;
  }

  private Sightings sightings(ExportedMarks marks) {
    if (!(marks.author() instanceof Author.Model model)) {
      throw new BadInputException(
          "Only a model has sightings, and \"%s\" is not one.".formatted(marks.author().name()));
    }
    return findings
        .of(marks.subject(), model)
        .flatMap(PhaseFindings::sightings)
        .orElseThrow(
            () ->
                new BadInputException(
                    "The sightings of %s are no longer in the cache. Analyse it with %s again."
                        .formatted(marks.subject().label(), model.name())));
  }

  /** A row's time is the start of the frame that the model saw. */
  private static String sheet(Sightings sightings, Case subject, FrameClock frames) {
    List<String> labels =
        sightings.units().stream()
            .map(unit -> subject.procedure().laneLabel(unit).map(LaneLabel::label).orElse(unit))
            .toList();
    StringBuilder text =
        new StringBuilder(Cells.line(',', "time", "label", "probability", "x", "y"));
    long last = -1;
    for (int sample = 0; sample < sightings.samples(); sample++) {
      long shown = Math.min(sightings.rate().centreMicros(sample), subject.duration().micros() - 1);
      long frame = frames.firstFrom(new Time(shown + 1)) - 1;
      for (int unit = 0; frame != last && unit < labels.size(); unit++) {
        Sightings.Sighting seen = sightings.of(unit, sample);
        text.append(
            Cells.line(
                ',',
                rounded(frames.startOf(frame).seconds(), 6),
                labels.get(unit),
                rounded(seen.probability(), 8),
                rounded(seen.x(), 4),
                rounded(seen.y(), 4)));
      }
      last = frame;
    }
    return text.toString();
  }

  private static String rounded(double number, int places) {
    return BigDecimal.valueOf(number)
        .setScale(places, RoundingMode.HALF_EVEN)
        .stripTrailingZeros()
        .toPlainString();
  }
}
