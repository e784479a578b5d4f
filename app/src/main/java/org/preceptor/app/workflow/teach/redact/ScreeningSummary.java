package org.preceptor.app.workflow.teach.redact;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.benchmark.Blinding;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.Mask;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.teaching.Screening;
import org.preceptor.store.domain.timeline.TimeRange;

/** Tells a user what screening hides in the pictures that are about to be shared. */
public record ScreeningSummary(Project project) {
  /** A sentence for each thing that is hidden or kept in a clip, or one that says there is none. */
  public List<String> of(List<Clip> clips) {
    return clips.stream().flatMap(this::of).distinct().toList();
  }

  /** What a screening can have found, and what it cannot. */
  public static String method(Screening screening) {
    return switch (screening.method()) {
      case NONE -> "it does not look endoscopic, so only text was looked for.";
      case COLOUR -> "views from outside the body were looked for by colour alone.";
      case COLOUR_AND_ENCODER ->
          "views from outside the body were looked for by colour and with the frame encoder.";
    };
  }

  /** Such as "top left". */
  public static String place(Mask mask) {
    int across = (int) (1.5 * (mask.topLeft().x() + mask.bottomRight().x()));
    int down = (int) (1.5 * (mask.topLeft().y() + mask.bottomRight().y()));
    return List.of("top", "middle", "bottom").get(down)
        + List.of(" left", "", " right").get(across);
  }

  private Stream<String> of(Clip clip) {
    return project.store().cases().find(clip.subject()).filter(ScreenVideos::concerns).stream()
        .flatMap(
            subject ->
                Stream.concat(byHand(subject), lines(subject, clip.range()))
                    .map(line -> name(subject) + ": " + line));
  }

  private String name(Case subject) {
    return (project.store().assignments().isBlind() ? Blinding.of(subject) : subject)
        .label()
        .text();
  }

  private Stream<String> byHand(Case subject) {
    return project.store().teaching().redaction(subject.id()).equals(Redaction.NONE)
        ? Stream.empty()
        : Stream.of("the masks, cuts and blanks that were made by hand apply.");
  }

  private Stream<String> lines(Case subject, TimeRange range) {
    Optional<Screening> screening = project.store().teaching().screening(subject);
    if (screening.isEmpty()) {
      return Stream.of("not checked yet. It will be, before any of it is shared.");
    }
    Redaction hidden = screening.get().hidden();
    List<String> lines =
        Stream.concat(
                findings(hidden, range, "is hidden."),
                findings(screening.get().shown(), range, "is KEPT, as you chose."))
            .toList();
    String where = hidden.equals(Redaction.NONE) ? "" : " in " + range.clock();
    return Stream.concat(
        lines.isEmpty() ? Stream.of("nothing was found to hide" + where + ".") : lines.stream(),
        Stream.of(method(screening.get()))
            .filter(any -> screening.get().method() != Screening.Method.COLOUR_AND_ENCODER));
  }

  private static Stream<String> findings(Redaction found, TimeRange range, String fate) {
    return Stream.concat(
        found.masks().stream()
            .filter(mask -> mask.showsIn(range))
            .map(mask -> "text at the %s %s".formatted(place(mask), fate)),
        found.blanks().stream()
            .flatMap(blank -> blank.within(range).stream())
            .map(blank -> "%s, outside the body, %s".formatted(blank.clock(), fate)));
  }
}
