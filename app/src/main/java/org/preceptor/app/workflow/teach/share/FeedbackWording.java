package org.preceptor.app.workflow.teach.share;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.preceptor.app.report.ReportedMark;
import org.preceptor.app.workflow.teach.redact.Pseudonyms;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.CarriedGoal;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseDetails;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Debrief;
import org.preceptor.store.domain.DraftDecision;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkDetail;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.Stroke;
import org.preceptor.store.domain.TemplateText;

/**
 * Rebuilds a case from only what a trainee's page shows, under pseudonyms.
 *
 * @param words is given every text that a person typed, and returns it as it is to be shown
 */
record FeedbackWording(Pseudonyms names, UnaryOperator<String> words) {
  /** A model's phases stay only where no person has marked any, and its other output never. */
  CaseWork of(CaseWork work) {
    boolean marked = work.tracks().stream().anyMatch(each -> !each.track().isEmpty());
    return new CaseWork(
        of(work.subject()),
        work.tracks().stream()
            .map(each -> new AuthoredTrack(of(each.author()), each.track()))
            .toList(),
        work.assessments().stream().map(this::of).toList(),
        marksOf(work),
        List.of(),
        work.latestPhaseRun().filter(any -> !marked).stream()
            .map(
                run ->
                    new PhaseRun(
                        of(run.model()),
                        run.track(),
                        List.of(),
                        run.cautions().stream().map(words).toList()))
            .toList(),
        List.of(),
        work.chosenRater().map(this::of),
        false);
  }

  /** The day of an operation would identify its patient. */
  private Case of(Case subject) {
    CaseDetails details = subject.details();
    return subject
        .withLabel(new CaseLabel(names.nameOf(subject)))
        .withDetails(
            new CaseDetails(
                details.trainee().map(names::trainee),
                details.trainingYear(),
                details.date().filter(any -> names.equals(Pseudonyms.NONE)),
                details.difficulty()));
  }

  private Author of(Author author) {
    return author instanceof Author.Person && !author.is(Reference.CONSENSUS)
        ? new Author.Person(names.rater(author.name()))
        : author;
  }

  /** A model may be named after the person who trained it. */
  private Author.Model of(Author.Model model) {
    return new Author.Model(words.apply(model.name()));
  }

  private Assessment of(Assessment assessment) {
    Debrief debrief = assessment.debrief();
    return new Assessment(
        of(assessment.rater()),
        assessment.scores(),
        assessment.overall(),
        words.apply(assessment.narrative()),
        assessment
            .decision()
            .map(
                made ->
                    new DraftDecision(
                        of(made.model()),
                        made.isAdopted() ? words.apply(made.original()) : "",
                        made.outcome(),
                        made.struck().stream().map(words).toList())),
        assessment.signedAt(),
        assessment.sawModelOutput(),
        Optional.empty(),
        new Debrief(
            debrief.checks(),
            debrief.autonomy(),
            debrief.goals().stream().map(words).toList(),
            debrief.carriedGoals().stream()
                .map(goal -> new CarriedGoal(words.apply(goal.text()), goal.met()))
                .toList(),
            debrief.self().withReflection(words.apply(debrief.self().reflection()))),
        assessment.templated().stream()
            .map(each -> new TemplateText(words.apply(each.text()), each.quotesModel()))
            .toList());
  }

  private List<AuthoredMarks> marksOf(CaseWork work) {
    Set<String> lanes = new HashSet<>(List.of(Lane.COMMENTS, Lane.CHECKS, Lane.OPERATOR));
    ReportedMark.events(work).forEach(event -> lanes.add(event.mark().lane()));
    return work.marks().stream()
        .map(
            each ->
                new AuthoredMarks(
                    of(each.author()),
                    new MarkSet(
                        each.marks().marks().stream()
                            .filter(mark -> lanes.contains(mark.lane()))
                            .map(this::of)
                            .toList(),
                        List.of())))
        .filter(each -> !each.marks().isEmpty())
        .toList();
  }

  private Mark of(Mark mark) {
    MarkDetail detail = mark.detail();
    return mark.withDetail(
        new MarkDetail(
            detail.severity(),
            detail.note().map(words),
            detail.item(),
            detail.drawing().stream().map(this::of).toList(),
            detail.begunFrom().map(this::of)));
  }

  private Stroke of(Stroke stroke) {
    return new Stroke(
        stroke.moment(), stroke.tool(), stroke.ink(), stroke.path(), words.apply(stroke.text()));
  }
}
