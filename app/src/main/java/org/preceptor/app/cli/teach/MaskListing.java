package org.preceptor.app.cli.teach;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.preceptor.app.cli.terminal.Columns;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.Mask;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.teaching.Screening;
import org.preceptor.store.domain.timeline.TimeRange;

/** All that is hidden in one case, by hand and by screening, as {@code masks} prints it. */
record MaskListing(
    String id,
    List<Region> masks,
    List<Stretch> cuts,
    List<Stretch> blanks,
    Optional<List<Stretch>> suggested,
    Optional<Found> found) {
  record Region(long x, long y, long width, long height) {
    static Region of(Mask mask, VideoPart video) {
      long x = Math.round(mask.topLeft().x() * video.width());
      long y = Math.round(mask.topLeft().y() * video.height());
      return new Region(
          x,
          y,
          Math.round(mask.bottomRight().x() * video.width()) - x,
          Math.round(mask.bottomRight().y() * video.height()) - y);
    }

    String typed() {
      return "%d,%d,%d,%d".formatted(x, y, width, height);
    }
  }

  record Stretch(double start, double end) {
    static List<Stretch> of(List<TimeRange> ranges) {
      return ranges.stream()
          .map(each -> new Stretch(each.start().seconds(), each.end().seconds()))
          .toList();
    }
  }

  record Text(Region region, double start, double end, boolean kept) {}

  /** What screening found. Of the stretches outside the body, each is either hidden or kept. */
  record Found(String method, List<Text> text, List<Stretch> hidden, List<Stretch> kept) {
    static Found of(Screening screening, Case subject) {
      List<Text> text =
          screening.found().masks().stream()
              .map(
                  mask -> {
                    TimeRange during = mask.during().orElse(Clip.whole(subject).range());
                    return new Text(
                        Region.of(mask, video(subject)),
                        during.start().seconds(),
                        during.end().seconds(),
                        screening.kept().masks().contains(mask));
                  })
              .toList();
      return new Found(
          screening.method().name().toLowerCase(Locale.ROOT).replace('_', '-'),
          text,
          Stretch.of(screening.hidden().blanks()),
          Stretch.of(screening.shown().blanks()));
    }
  }

  static MaskListing of(Project project, Case subject, boolean suggest) {
    Redaction own = project.store().teaching().redaction(subject.id());
    Optional<Screening> screening = project.store().teaching().screening(subject);
    Redaction covered =
        new Redaction(
            List.of(),
            List.of(),
            Stream.concat(own.cuts().stream(), own.blanks().stream()).toList());
    Redaction suggested = screening.map(Screening::hidden).orElse(Redaction.NONE).minus(covered);
    return new MaskListing(
        subject.label().text(),
        own.masks().stream().map(mask -> Region.of(mask, video(subject))).toList(),
        Stretch.of(own.cuts()),
        Stretch.of(own.blanks()),
        Optional.of(Stretch.of(suggested.blanks())).filter(any -> suggest),
        screening.map(each -> Found.of(each, subject)));
  }

  String text() {
    List<List<String>> rows = new ArrayList<>();
    masks.forEach(each -> rows.add(List.of("mask " + (rows.size() + 1), each.typed())));
    BiConsumer<String, List<Stretch>> list =
        (word, stretches) ->
            stretches.forEach(each -> rows.add(List.of(word, each.start() + "-" + each.end())));
    list.accept("cut", cuts);
    list.accept("blank", blanks);
    found.ifPresent(
        all -> {
          for (Text each : all.text()) {
            rows.add(
                List.of(
                    "text %d, %s"
                        .formatted(all.text().indexOf(each) + 1, each.kept() ? "kept" : "hidden"),
                    "%s during %s-%s".formatted(each.region().typed(), each.start(), each.end())));
          }
          list.accept("outside, hidden", all.hidden());
          list.accept("outside, kept", all.kept());
        });
    return rows.isEmpty()
        ? id + ": nothing is masked, cut or blanked.\n"
        : id + "\n" + Columns.of("  ", rows);
  }

  static VideoPart video(Case subject) {
    return subject.parts().stream()
        .findFirst()
        .orElseThrow(() -> new BadInputException("The case " + subject.label() + " has no video."));
  }
}
