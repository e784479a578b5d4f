package org.preceptor.store.exchange.marks;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Coverage;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Presence;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.exchange.table.Cells;

/** Cholec80's tool file for each case, from the lane of instruments. */
final class ToolFlagsWriter implements MarkWriter {
  @Override
  public String name() {
    return "cholec80";
  }

  @Override
  public Map<String, String> write(List<ExportedMarks> cases, Context context) {
    Map<String, String> files = new LinkedHashMap<>();
    for (ExportedMarks each : cases) {
      MarkSet marks = each.marks().in(Lane.INSTRUMENTS);
      if (!marks.isEmpty()) {
        files.put(each.subject().label() + "-tool.txt", text(each.subject(), marks, context));
      }
    }
    return files;
  }

  private static String text(Case subject, MarkSet stored, Context context) {
    FrameClock clock = context.clocks().apply(subject.label());
    MarkedFrames frames = new MarkedFrames(clock);
    MarkSet whole = frames.onWholeFrames(stored);
    List<LaneLabel> lane = subject.procedure().lane(Lane.INSTRUMENTS).orElseThrow().laneLabels();
    MarkSet marks =
        whole.coverage().isEmpty() ? takenAsComplete(whole, subject, lane, context) : whole;
    List<LaneLabel> columns = lane.stream().filter(marks.labels()::contains).toList();
    List<Presence> presences = columns.stream().map(marks::presence).toList();
    StringBuilder text =
        new StringBuilder(
            Cells.line(
                '\t',
                Stream.concat(Stream.of("Frame"), columns.stream().map(ToolFlagsWriter::heading))
                    .toArray()));
    for (long frame :
        frames.within(MarkedFrames.said(marks), context.rateGiven() ? step(marks, clock) : 1)) {
      Time start = clock.startOf(frame);
      text.append(frame);
      presences.forEach(
          each ->
              text.append('\t').append(each.at(start).map(there -> there ? "1" : "0").orElse("")));
      text.append('\n');
    }
    return text.toString();
  }

  private static MarkSet takenAsComplete(
      MarkSet marks, Case subject, List<LaneLabel> lane, Context context) {
    context
        .notes()
        .accept(
            "Nothing says which time of %s was looked through, so 0 there means only that nothing was marked."
                .formatted(subject.label()));
    List<TimeRange> all = List.of(new TimeRange(Time.ZERO, subject.duration().max(marks.end())));
    return marks.plus(
        new MarkSet(
            List.of(),
            lane.stream().map(what -> Coverage.of(what, Mark.Layer.BOXES, all)).toList()));
  }

  /** Flags that were given once a second, as Cholec80's are, are written once a second. */
  private static long step(MarkSet marks, FrameClock clock) {
    return marks.in(Mark.Layer.FLAGS).coverage().stream()
        .mapToLong(looked -> looked.every().map(clock::firstFrom).orElse(1L))
        .min()
        .orElse(1);
  }

  /** As Cholec80 spells it: SpecimenBag. */
  private static String heading(LaneLabel what) {
    return Pattern.compile(" (\\S)")
        .matcher(what.label())
        .replaceAll(word -> Matcher.quoteReplacement(word.group(1).toUpperCase(Locale.ROOT)));
  }
}
