package org.preceptor.store.exchange.writers;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.text.InputFiles;

/**
 * Label Studio's tasks, with the labelling setup that they need. It finds a frame by its rate
 * alone, so a video's frames are counted at their mean rate, which each task states.
 */
final class LabelStudioWriter implements PhaseWriter {
  private static final long MANY_FRAMES = 1_000_000;
  private static final String SETUP =
      """
      Paste this into the project's labelling setup, then import label-studio.json.
      Each task's "video" is a file's name: put before it the address where Label Studio finds it.

      <View>
        <TimelineLabels name="phases" toName="video">
      %s  </TimelineLabels>
        <Video name="video" value="$video" frameRate="$fps"/>
      </View>
      """;

  @Override
  public String name() {
    return "label-studio";
  }

  @Override
  public String title() {
    return "Label Studio";
  }

  @Override
  public boolean countsFrames() {
    return true;
  }

  @Override
  public Map<String, byte[]> write(
      List<ExportedTrack> tracks, Function<CaseLabel, FrameClock> clocks) {
    ArrayNode tasks = JsonNodeFactory.instance.arrayNode();
    tracks.forEach(each -> fill(tasks.addObject(), each, meanRate(clocks.apply(each.label()))));
    Map<String, byte[]> files = new LinkedHashMap<>();
    files.put("label-studio.json", tasks.toPrettyString().getBytes(StandardCharsets.UTF_8));
    files.put("README-label-studio.txt", setup(tracks).getBytes(StandardCharsets.UTF_8));
    return files;
  }

  private static double meanRate(FrameClock clock) {
    return Math.rint(MANY_FRAMES / clock.startOf(MANY_FRAMES).seconds() * 1e8) / 1e8;
  }

  private static void fill(ObjectNode task, ExportedTrack exported, double fps) {
    List<VideoPart> parts = exported.subject().parts();
    task.putObject("data")
        .put(
            "video",
            parts.size() == 1 ? InputFiles.name(parts.get(0).path()) : exported.label() + ".mp4")
        .put("case", exported.label().text())
        .put("fps", fps)
        .put("origin", exported.origin());
    ArrayNode regions = task.putArray("annotations").addObject().putArray("result");
    for (Segment each : exported.track().segments()) {
      long first = Math.round(each.start().seconds() * fps) + 1;
      long last = Math.round(each.end().seconds() * fps);
      if (first <= last) {
        ObjectNode value =
            regions
                .addObject()
                .put("id", "r" + regions.size())
                .put("type", "timelinelabels")
                .put("from_name", "phases")
                .put("to_name", "video")
                .putObject("value");
        value.putArray("ranges").addObject().put("start", first).put("end", last);
        value.putArray("timelinelabels").add(each.phase());
      }
    }
  }

  private static String setup(List<ExportedTrack> tracks) {
    Map<String, String> colours = new LinkedHashMap<>();
    tracks.stream()
        .flatMap(each -> each.subject().procedure().phases().stream())
        .forEach(phase -> colours.putIfAbsent(phase.id(), phase.colour()));
    StringBuilder labels = new StringBuilder();
    colours.forEach(
        (id, colour) ->
            labels.append(
                "    <Label value=\"" + Markup.xml(id) + "\" background=\"" + colour + "\"/>\n"));
    return SETUP.formatted(labels);
  }
}
