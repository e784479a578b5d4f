package org.preceptor.app.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.MarkDetail;

/**
 * A comment or an event as a report prints it.
 *
 * @param pin a comment's number, as on the timeline
 * @param about its time, its rubric item, and its rater unless that is plain
 * @param severity an event's, with its anchor
 * @param stills JPEG files in Base64
 * @param clip its place among the page's videos
 */
record Remark(
    String pin,
    String style,
    String kind,
    String about,
    @Nullable String severity,
    List<Passage> words,
    List<String> stills,
    @Nullable Integer clip) {

  static List<Remark> comments(Report report, List<ReportedMark> filmed) {
    List<Remark> remarks = new ArrayList<>();
    for (ReportedMark each : ReportedMark.comments(report.work())) {
      String style = Comment.of(each.mark()).kind().name().toLowerCase(Locale.ROOT);
      remarks.add(of(each, Integer.toString(remarks.size() + 1), style, report, filmed));
    }
    return remarks;
  }

  static List<Remark> events(Report report, List<ReportedMark> filmed) {
    return ReportedMark.events(report.work()).stream()
        .map(each -> of(each, "!", "event", report, filmed))
        .toList();
  }

  boolean filmed() {
    return clip != null;
  }

  boolean pictured() {
    return filmed() || !stills.isEmpty();
  }

  /** What its clip shows until it is played. */
  @Nullable String poster() {
    return stills.isEmpty() ? null : stills.get(0);
  }

  private static Remark of(
      ReportedMark marked, String pin, String style, Report report, List<ReportedMark> filmed) {
    MarkDetail detail = marked.mark().detail();
    Optional<String> rater = report.nameOf(marked.rater());
    Optional<String> origin =
        detail.begunFrom().map(model -> "first marked by the model " + model.name());
    return new Remark(
        pin,
        style,
        marked.mark().label(),
        Stream.of(Optional.of(marked.clock()), detail.item(), rater, origin)
            .flatMap(Optional::stream)
            .collect(Collectors.joining(" · ")),
        detail.severity().map(level -> level.title() + ". " + level.anchor()).orElse(null),
        Passage.of(detail.note().orElse("")),
        marked.stillsAmong(report.stills()),
        filmed.contains(marked) ? filmed.indexOf(marked) : null);
  }
}
