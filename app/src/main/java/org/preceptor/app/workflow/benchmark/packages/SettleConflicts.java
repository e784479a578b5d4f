package org.preceptor.app.workflow.benchmark.packages;

import static java.util.stream.Collectors.joining;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.VersionStore;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.LaneMarks;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.history.Change;
import org.preceptor.store.domain.history.Conflict;
import org.preceptor.store.domain.history.Version;
import org.preceptor.store.domain.timeline.TimeRange;

/** Lists what merging left in two versions, and keeps one of each. */
public final class SettleConflicts {
  private static final int SHORT_ID = 8;
  private static final DateTimeFormatter WHEN =
      DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm:ss", Locale.ENGLISH)
          .withZone(ZoneId.systemDefault());

  private final VersionStore versions;
  private final Author editor;

  public SettleConflicts(Project project, Author editor) {
    this.versions = project.store().versions();
    this.editor = editor;
  }

  public List<Conflict> all() {
    return versions.conflicts();
  }

  /** The others stay in the case's history. */
  public void keep(Version version) {
    versions.settle(version, editor);
  }

  /** Keeps the version with this {@link #shortId}, and returns the conflict that it settles. */
  public Conflict keep(String id) {
    for (Conflict conflict : all()) {
      for (Version version : conflict.versions()) {
        if (shortId(version).equals(Names.key(id))) {
          keep(version);
          return conflict;
        }
      }
    }
    throw new BadInputException(
        "No conflict has a version \"" + id + "\". \"preceptor conflicts\" lists them.");
  }

  public static String shortId(Version version) {
    return version.id().toString().substring(0, SHORT_ID);
  }

  /** When it was saved, and by whom. */
  public static String origin(Version version) {
    return "Saved %s by %s".formatted(WHEN.format(version.time()), version.editor().name());
  }

  /** What it says, in one line. */
  public static String gist(Version version) {
    if (version.work() instanceof AuthoredTrack marked) {
      return marked.track().segments().stream()
          .map(each -> each.phase() + " " + each.range().clock())
          .collect(joining(", "));
    }
    if (version.work() instanceof LaneMarks marked) {
      return Stream.of(
              marked.marks().inWords(),
              marked.marks().takeovers().stream().map(TimeRange::clock).collect(joining(", ")),
              Names.tidy(marked.wording()))
          .filter(text -> !text.isEmpty())
          .collect(joining(": "));
    }
    Assessment scored = (Assessment) version.work();
    return Stream.of(
            scored.scores().entrySet().stream()
                .map(each -> each.getKey() + " " + each.getValue().text()),
            scored.overall().map(score -> "overall " + score.text()).stream(),
            Stream.of(scored.isSigned() ? "signed" : "not signed"),
            Stream.of(scored.debrief())
                .map(
                    debrief ->
                        Change.between(
                            Assessment.blank(scored.rater()),
                            Assessment.blank(scored.rater()).withDebrief(any -> debrief)))
                .filter(change -> !change.equals(Change.NONE))
                .map(Change::summary),
            Stream.of(Names.tidy(scored.wording()))
                .filter(text -> !text.isEmpty())
                .map(text -> "\"" + text + "\""))
        .flatMap(each -> each)
        .collect(joining(", "));
  }
}
