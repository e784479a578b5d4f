package org.preceptor.store.exchange.readers;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.exchange.CaseNames;
import org.preceptor.store.exchange.CasePart;

/** The videos that one of BORIS's players shows end to end, and the cases that they belong to. */
final class BorisPlaylist {
  /** BORIS and FFmpeg may differ by a frame or two on a video's length. */
  private static final double SLACK_SECONDS = 1;

  /** What the observation's times from {@code start} on belong to, up to the next entry. */
  record Entry(CasePart part, Time start) {}

  private BorisPlaylist() {}

  /**
   * One entry for all, unless the project has a video that is not the first.
   *
   * @param lengths in seconds, of those videos whose length the file states
   * @param total in seconds, from an export that leaves out the videos with no events
   */
  static List<Entry> of(
      PhaseSource source,
      List<String> videos,
      Map<String, Double> lengths,
      Optional<Double> total) {
    CaseNames names = source.names();
    List<CasePart> parts =
        videos.stream().skip(1).allMatch(video -> names.fitting(video).isEmpty())
            ? List.of(names.ofVideo(videos.get(0)))
            : videos.stream().map(names::ofVideo).toList();
    List<Entry> entries = new ArrayList<>();
    Time start = Time.ZERO;
    boolean measured = true;
    for (int each = 0; each < parts.size(); each++) {
      CasePart part = parts.get(each);
      entries.add(new Entry(part, start));
      Optional<Time> length =
          Optional.ofNullable(lengths.get(videos.get(each)))
              .map(Time::ofSeconds)
              .or(() -> part.video().map(VideoPart::duration));
      measured &= length.isPresent() || each == parts.size() - 1;
      start = start.plus(length.orElse(Time.ZERO));
    }
    if (measured && total.orElse(0.0) <= start.seconds() + SLACK_SECONDS) {
      return entries;
    }
    CaseLabel first = parts.get(0).label();
    if (parts.stream().allMatch(part -> part.isOf(first))) {
      return List.of(new Entry(CasePart.whole(first), Time.ZERO));
    }
    throw new BadInputException(
        source.name()
            + " runs over the videos of several cases, and does not say where each starts. Import"
            + " the BORIS project itself.");
  }
}
