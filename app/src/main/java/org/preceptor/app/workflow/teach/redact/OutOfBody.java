package org.preceptor.app.workflow.teach.redact;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.preceptor.app.video.Recording;
import org.preceptor.app.video.Sampler;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Sampling;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * Suggests stretches in which the camera may be outside the patient, for a person to look at.
 * Inside, most of what is lit is red, pink or yellow; drapes, gowns and a theatre's walls are not.
 * Skin is, so a face that fills the picture is missed, as is anything shorter than a second.
 */
public final class OutOfBody {
  /** To be said wherever de-identification is offered or done. */
  public static final String CAUTION =
      "Preceptor cannot tell whether a video is anonymous. Watch all of it before you share it.";

  private static final Sampling SAMPLING = new Sampling(1, 64, 36);
  private static final int DARKEST_LIT = 40;
  private static final double LEAST_TISSUE = 0.3;

  /** With less than this lit, a picture shows nothing that could be recognised. */
  private static final double LEAST_LIT = 0.02;

  /** The camera left the body at some time since the sample before. */
  private static final Time MARGIN = Time.ofSeconds(1);

  private final RedactedVideos videos;

  public OutOfBody(Project project) {
    videos = new RedactedVideos(project);
  }

  /** In order. What is masked, cut or blanked already is not looked at. */
  public List<TimeRange> suggest(Case subject, Monitor monitor) {
    Recording video = videos.open(subject);
    List<Boolean> outside = new ArrayList<>();
    int samples = SAMPLING.count(video.duration().micros());
    new Sampler(video)
        .sample(
            SAMPLING,
            pixels -> {
              monitor.progress(
                  "Looking through " + subject.label(), (double) outside.size() / samples);
              outside.add(looksOutside(pixels));
            });
    return TimeRange.union(
        IntStream.range(0, outside.size())
            .filter(outside::get)
            .mapToObj(sample -> new Time(SAMPLING.centreMicros(sample)))
            .flatMap(
                centre ->
                    TimeRange.between(
                        centre.minus(MARGIN.min(centre)), centre.plus(MARGIN).min(video.duration()))
                        .stream())
            .toList());
  }

  private static boolean looksOutside(byte[] rgb) {
    int lit = 0;
    int tissue = 0;
    for (int at = 0; at < rgb.length; at += 3) {
      int red = rgb[at] & 0xff;
      int green = rgb[at + 1] & 0xff;
      int blue = rgb[at + 2] & 0xff;
      if (Math.max(red, Math.max(green, blue)) > DARKEST_LIT) {
        lit++;
        tissue += red >= 1.2 * green && red >= 1.1 * blue ? 1 : 0;
      }
    }
    return lit >= LEAST_LIT * SAMPLING.width() * SAMPLING.height() && tissue < LEAST_TISSUE * lit;
  }
}
