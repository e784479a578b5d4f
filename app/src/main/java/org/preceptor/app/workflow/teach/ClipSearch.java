package org.preceptor.app.workflow.teach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.preceptor.app.draw.timeline.PhaseLook;
import org.preceptor.app.workflow.cases.CaseSummary;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/** Finds clips across the cases that have video, as those were when the search was opened. */
public final class ClipSearch {
  /** What is shown on either side of a comment that has a moment and no range. */
  private static final Time AROUND_A_MOMENT = Time.ofSeconds(5);

  private static final int LONGEST_TITLE = 80;
  private static final int LONGEST_NOTES = 5000;

  /**
   * A clip, and where it comes from.
   *
   * @param draft whether its phase is a model's word alone
   */
  public record Found(Case subject, Clip clip, OptionalDouble score, boolean draft) {}

  private final List<CaseWork> cases;

  /** Reads the project. */
  public ClipSearch(Project project) {
    cases = Staging.withPhases(project).stream().filter(work -> work.subject().hasVideo()).toList();
  }

  /** The names of the phases that can be searched for. */
  public List<String> phases() {
    return cases.stream()
        .flatMap(work -> work.subject().procedure().phases().stream())
        .map(Phase::name)
        .distinct()
        .toList();
  }

  /** The rubrics that the cases are scored with. */
  public List<Rubric> rubrics() {
    return cases.stream().map(work -> work.subject().rubric()).distinct().toList();
  }

  /**
   * In the order of the cases, and then of time.
   *
   * @throws BadInputException if it names a phase or an item that no case has
   */
  public List<Found> find(ClipQuery query) {
    if (!cases.isEmpty()
        && cases.stream()
            .flatMap(work -> work.subject().procedure().phases().stream())
            .noneMatch(query::admits)) {
      throw new BadInputException(
          "No case with video has a phase \"%s\". The phases are: %s."
              .formatted(query.phase().orElse(""), String.join(", ", phases())));
    }
    if (!cases.isEmpty() && rubrics().stream().allMatch(rubric -> query.itemIn(rubric).isEmpty())) {
      throw new BadInputException(
          "No case with video is scored on \"%s\". The items are: %s."
              .formatted(query.item().orElse(""), String.join(", ", rubrics().get(0).itemNames())));
    }
    List<Found> found = new ArrayList<>();
    for (CaseWork work : cases) {
      OptionalDouble score = query.scoreOf(work);
      boolean draft =
          query.source() == ClipQuery.Source.PHASES && work.reference().track().isEmpty();
      if (query.admits(score)) {
        clips(work, query)
            .forEach(clip -> found.add(new Found(work.subject(), clip, score, draft)));
      }
    }
    return found;
  }

  private static Stream<Clip> clips(CaseWork work, ClipQuery query) {
    Case subject = work.subject();
    List<Segment> visits =
        Staging.phasesOf(work).visits().stream()
            .filter(
                each -> subject.procedure().phase(each.phase()).filter(query::admits).isPresent())
            .toList();
    if (query.source() == ClipQuery.Source.COMMENTS) {
      return work.allComments().stream()
          .filter(
              comment ->
                  query.phase().isEmpty()
                      || visits.stream().anyMatch(each -> each.range().contains(comment.time())))
          .filter(
              comment ->
                  query.admits(
                      String.join(
                          " ",
                          comment.text(),
                          comment.kind().title(),
                          subject.label().text(),
                          subject.trainee().orElse(""))))
          .sorted(Comparator.comparing(Comment::time))
          .flatMap(comment -> clipOf(comment, subject).stream());
    }
    if (!query.admits(CaseSummary.of(work, work.duration(), false).searchable())) {
      return Stream.empty();
    }
    return query.source() == ClipQuery.Source.CASES
        ? clip(subject, Time.ZERO, subject.duration(), subject.procedure().name())
            .filter(any -> query.phase().isEmpty() || !visits.isEmpty())
            .stream()
        : visits.stream()
            .flatMap(
                each ->
                    clip(
                        subject,
                        each.start(),
                        each.end(),
                        PhaseLook.of(subject.procedure(), each.phase()).name())
                        .stream());
  }

  private static Optional<Clip> clipOf(Comment comment, Case subject) {
    Time moment = comment.time();
    Time start = comment.end().isPresent() ? moment : moment.minus(AROUND_A_MOMENT.min(moment));
    String title = shortened(Names.tidy(comment.text().replaceAll("\\p{Cc}", " ")), LONGEST_TITLE);
    return clip(subject, start, comment.end().orElse(moment.plus(AROUND_A_MOMENT)), title)
        .map(clip -> clip.withNotes(shortened(comment.text().strip(), LONGEST_NOTES)));
  }

  /** Between words, since half a name would no longer be known for one. */
  private static String shortened(String text, int most) {
    return text.length() <= most
        ? text
        : text.substring(0, Math.max(0, text.lastIndexOf(' ', most))) + "…";
  }

  private static Optional<Clip> clip(Case subject, Time start, Time end, String title) {
    return TimeRange.between(start, end.min(subject.duration()))
        .map(range -> Clip.of(subject.id(), range, title));
  }
}
