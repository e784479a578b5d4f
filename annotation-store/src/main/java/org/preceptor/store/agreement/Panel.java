package org.preceptor.store.agreement;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.DraftReport;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.RubricItem;
import org.preceptor.store.domain.Scale;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.Work;
import org.preceptor.store.domain.benchmark.Roster;
import org.preceptor.store.domain.timeline.Track;

/**
 * The raters who are compared, and their work on each case. The consensus is never among them.
 *
 * @param raters in natural order, with any models last
 * @param assisted how many tracks, assessments and lanes were left out for beginning from a model's
 *     output
 */
record Panel(List<Author> raters, List<Seat> seats, int assisted) {
  /** Stands for the overall rating, whatever a version calls it. No item's name is empty. */
  static final String OVERALL = "";

  /**
   * One case's work, by each rater's place in the panel.
   *
   * @param points by the item's name, or by {@link #OVERALL}
   */
  record Seat(
      Case subject,
      SortedMap<Integer, Map<String, Integer>> points,
      SortedMap<Integer, Track> tracks,
      SortedMap<Integer, MarkSet> marks) {}

  static Panel of(List<CaseWork> cases, Counting counting) {
    List<CaseWork> meant = cases.stream().map(counting::meantIn).toList();
    Roster roster = new Roster(meant.stream().flatMap(Panel::authors), counting::admits);
    List<Seat> seats = new ArrayList<>();
    int assisted = 0;
    for (CaseWork all : meant) {
      CaseWork work = counting.assisted() ? all : all.unassisted();
      assisted += counted(all, roster) - counted(work, roster);
      seats.add(seat(work, roster));
    }
    return new Panel(roster.authors(), List.copyOf(seats), assisted);
  }

  static Stream<Author> authors(CaseWork work) {
    return Stream.<Stream<Author>>of(
            work.ratings().stream().map(Work::author),
            work.allMarks().stream().filter(Panel::looked).map(AuthoredMarks::author),
            work.phaseRuns().stream().map(PhaseRun::model),
            work.reports().stream().map(DraftReport::model))
        .flatMap(each -> each);
  }

  private static int counted(CaseWork work, Roster roster) {
    return (int)
        work.byPeople().stream().filter(each -> roster.placeOf(each.author()).isPresent()).count();
  }

  private static boolean looked(AuthoredMarks marks) {
    return !marks.marks().coverage().isEmpty();
  }

  private static Seat seat(CaseWork work, Roster roster) {
    Rubric rubric = work.subject().rubric();
    Seat seat = new Seat(work.subject(), new TreeMap<>(), new TreeMap<>(), new TreeMap<>());
    for (AuthoredTrack each : work.allTracks()) {
      roster.placeOf(each.author()).ifPresent(place -> seat.tracks.put(place, each.track()));
    }
    for (AuthoredMarks each : work.allMarks()) {
      roster.placeOf(each.author()).ifPresent(place -> seat.marks.put(place, each.marks()));
    }
    for (Assessment each : work.assessments()) {
      roster.placeOf(each.rater()).ifPresent(place -> seat.points.put(place, points(each)));
    }
    for (DraftReport each : work.reports()) {
      roster.placeOf(each.model()).ifPresent(place -> seat.points.put(place, points(each, rubric)));
    }
    seat.tracks.values().removeIf(Track::isEmpty);
    seat.points.values().removeIf(Map::isEmpty);
    return seat;
  }

  private static Map<String, Integer> points(Assessment assessment) {
    Map<String, Integer> points = new HashMap<>();
    BiConsumer<String, Score> note =
        (item, score) -> score.points().ifPresent(given -> points.put(item, given));
    assessment.scores().forEach(note);
    assessment.overall().ifPresent(score -> note.accept(OVERALL, score));
    return points;
  }

  /** A model has to choose a point of the scale, as any rater does. */
  private static Map<String, Integer> points(DraftReport draft, Rubric rubric) {
    Scale scale = rubric.scale();
    Map<String, Integer> points = new HashMap<>();
    for (RubricItem item : rubric.itemsAndOverall()) {
      draft
          .predictionFor(item, rubric)
          .ifPresent(
              score ->
                  points.put(
                      item.equals(rubric.overall()) ? OVERALL : item.name(),
                      (int) Math.round(Math.max(scale.min(), Math.min(scale.max(), score)))));
    }
    return points;
  }
}
