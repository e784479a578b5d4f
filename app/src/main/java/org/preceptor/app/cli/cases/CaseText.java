package org.preceptor.app.cli.cases;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.preceptor.app.cli.terminal.Columns;
import org.preceptor.app.draw.shape.Percent;
import org.preceptor.app.draw.timeline.PhaseLook;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseDetails;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.DraftReport;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.RubricItem;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.ScoreEvidence;
import org.preceptor.store.domain.TimingFacts;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.facts.DraftCheck;

/** A case as {@code show} prints it for a person. */
final class CaseText {
  private static final String INDENT = "  ";

  private CaseText() {}

  static String of(CaseWork work, boolean evenWithheld) {
    Case subject = work.subject();
    List<String> sections = new ArrayList<>(List.of(heading(subject)));
    work.allTracks()
        .forEach(
            each ->
                sections.add(
                    track(each, subject.procedure()) + cautions(work.cautionsOf(each.author()))));
    work.allMarks().stream()
        .filter(each -> !each.marks().isEmpty())
        .forEach(each -> sections.add(marks(each, subject.procedure())));
    work.reviews()
        .forEach(each -> sections.add(assessment(each, work.marksBy(each.rater()), subject)));
    work.assessments().stream()
        .filter(each -> !each.debrief().self().isBlank())
        .forEach(each -> sections.add(DebriefText.self(each, subject.rubric())));
    DraftCheck.latestReport(work)
        .map(each -> evenWithheld ? each.onRequest() : each)
        .ifPresent(
            each -> sections.add(each.withheld() ? withheld(each) : draft(each, subject.rubric())));
    TimingFacts.of(work)
        .ifPresent(
            facts ->
                sections.add(
                    "Timing. %s\n%s"
                        .formatted(
                            facts.origin(),
                            (facts.phases() + "\n" + facts.pause()).indent(INDENT.length()))));
    if (sections.size() == 1) {
      sections.add("It has no phases, scores or draft report yet.");
    }
    return String.join("\n", sections);
  }

  private static String heading(Case subject) {
    List<List<String>> facts = new ArrayList<>();
    subject.trainee().ifPresent(name -> facts.add(List.of("Trainee", name)));
    subject.date().ifPresent(day -> facts.add(List.of("Date", day.toString())));
    subject
        .details()
        .difficulty()
        .ifPresent(
            level ->
                facts.add(List.of("Difficulty", level + " of " + CaseDetails.DIFFICULTIES.max())));
    for (VideoPart part : subject.parts()) {
      facts.add(List.of("Video", part.path() + " (" + part.duration().clock() + ")"));
    }
    return "%s: %s%s\n"
            .formatted(
                subject.label(),
                subject.procedure().name(),
                subject.synthetic() ? " (synthetic case)" : "")
        + Columns.of(INDENT, facts);
  }

  private static String track(AuthoredTrack track, Procedure procedure) {
    Function<Segment, List<String>> row =
        segment ->
            List.of(
                segment.start().clock() + " - " + segment.end().clock(),
                PhaseLook.of(procedure, segment.phase()).name(),
                segment.confidence().isPresent()
                    ? Percent.of(segment.confidence().getAsDouble())
                    : "");
    String title =
        track.author() instanceof Author.Model ? "Draft phases by the model " : "Phases by ";
    return title + track.author().name() + "\n" + Columns.of(INDENT, track.track().segments(), row);
  }

  /** A line for each lane, since a case may have thousands. */
  private static String marks(AuthoredMarks work, Procedure procedure) {
    List<List<String>> rows = new ArrayList<>();
    for (Lane lane : procedure.allLanes()) {
      for (Mark.Layer layer : Mark.Layer.values()) {
        MarkSet marks = work.marks().in(lane.id()).in(layer);
        if (!marks.isEmpty()) {
          rows.add(
              List.of(
                  lane.name() + (layer == Mark.Layer.BOXES ? " (boxes)" : ""),
                  marks.inWords()
                      + (marks.coverage().isEmpty()
                          ? ""
                          : ", in " + marks.lookedThrough().length().clock() + " looked through")));
        }
      }
    }
    String title =
        work.author() instanceof Author.Model ? "Draft marks by the model " : "Marks by ";
    return title + work.author().name() + "\n" + Columns.of(INDENT, rows);
  }

  private static String assessment(Assessment assessment, MarkSet marks, Case subject) {

    return "Assessment by %s (%s)\n"
            .formatted(assessment.rater().name(), assessment.isSigned() ? "signed" : "not signed")
        + scores(assessment, subject.rubric())
        + DebriefText.of(assessment.debrief(), marks, subject.procedure())
        + assessment.narrative().strip().indent(INDENT.length())
        + Columns.of(
            INDENT,
            Stream.concat(
                    marks.comments().stream()
                        .map(c -> List.of(c.clock(), c.kind().title() + ": " + c.text())),
                    marks.takeovers().stream()
                        .map(range -> List.of(range.clock(), "The supervisor took over.")))
                .toList());
  }

  private static String withheld(DraftReport report) {
    return "The draft by the model %s is withheld. %s To see it, add --withheld.\n"
            .formatted(report.model().name(), report.whyWithheld())
        + cautions(report.otherCautions());
  }

  private static String draft(DraftReport report, Rubric rubric) {
    List<List<String>> rows = new ArrayList<>();
    for (RubricItem item : rubric.itemsAndOverall()) {
      ScoreEvidence grounds = report.groundsFor(item, rubric);
      report
          .predictionFor(item, rubric)
          .ifPresent(
              score ->
                  rows.add(
                      List.of(
                          item.name(),
                          String.format(Locale.ROOT, "%.1f", score),
                          grounds.interval().map(range -> "likely " + range.inWords()).orElse(""),
                          grounds.evidence().stream()
                              .map(ScoreEvidence.Moment::inWords)
                              .collect(Collectors.joining("  ")))));
    }
    return "Draft report by the model %s\n".formatted(report.model().name())
        + Columns.of(INDENT, rows)
        + report.text().strip().indent(INDENT.length())
        + Columns.of(
            INDENT,
            report.flags(),
            flag -> List.of("Check “%s” %s".formatted(flag.sentence(), flag.reason())))
        + cautions(report.cautions());
  }

  private static String cautions(List<String> sentences) {
    return Columns.of(INDENT, sentences, each -> List.of("Caution: " + each));
  }

  private static String scores(Assessment assessment, Rubric rubric) {
    return Columns.of(
        INDENT,
        rubric.itemsAndOverall().stream()
            .flatMap(
                item ->
                    assessment.answerTo(item, rubric).stream()
                        .map(
                            score ->
                                List.of(
                                    item.name(),
                                    score instanceof Score.Given given
                                        ? Integer.toString(given.value())
                                        : "not assessable")))
            .toList());
  }
}
