package org.preceptor.store.exchange.writers;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.exchange.FrameClock;

/** WebVTT chapters, which video players show as a menu: a file for each case. */
final class WebVttWriter implements PhaseWriter {
  @Override
  public String name() {
    return "webvtt";
  }

  @Override
  public String title() {
    return "WebVTT chapters, for video players";
  }

  @Override
  public List<String> aliases() {
    return List.of("vtt");
  }

  @Override
  public Map<String, byte[]> write(
      List<ExportedTrack> tracks, Function<CaseLabel, FrameClock> clocks) {
    return PhaseWriter.fileEach(tracks, ".vtt", WebVttWriter::text);
  }

  private static String text(ExportedTrack exported) {
    StringBuilder text = new StringBuilder("WEBVTT - " + Markup.cue(exported.origin()) + "\n");
    int number = 0;
    for (Segment each : exported.toTheMillisecond().segments()) {
      String name =
          exported.subject().procedure().phase(each.phase()).map(Phase::name).orElse(each.phase());
      text.append('\n').append(++number).append('\n');
      text.append(stamp(each.start())).append(" --> ").append(stamp(each.end())).append('\n');
      text.append(Markup.cue(name)).append('\n');
    }
    return text.toString();
  }

  private static String stamp(Time time) {
    Duration since = Duration.ofNanos(time.micros() * 1000);
    return String.format(
        Locale.ROOT,
        "%02d:%02d:%02d.%03d",
        since.toHours(),
        since.toMinutesPart(),
        since.toSecondsPart(),
        since.toMillisPart());
  }
}
