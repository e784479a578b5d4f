package org.preceptor.app.report;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.preceptor.app.draw.SvgPainter;
import org.preceptor.app.draw.TimelinePicture;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;

/** All that a report says, already in words, so that a template only has to lay it out. */
record ReportContent(
    String title,
    String procedure,
    boolean synthetic,
    List<Fact> facts,
    String rubric,
    String rubricSource,
    @Nullable Grid scores,
    List<Narrative> narratives,
    @Nullable String timelineSvg,
    @Nullable Grid durations,
    @Nullable Draft draft) {
  private static final DateTimeFormatter DAY =
      DateTimeFormatter.ofPattern("d MMMM uuuu", Locale.UK);

  record Fact(String name, String value) {}

  record Narrative(String rater, String status, String text, List<Fact> comments) {}

  record Draft(String model, String text, List<String> cautions) {}

  static ReportContent of(CaseWork work, ZoneId zone) {
    Case subject = work.subject();
    boolean hasPhases = work.allTracks().stream().anyMatch(each -> !each.track().isEmpty());
    return new ReportContent(
        subject.label().text(),
        subject.procedure().name(),
        subject.synthetic(),
        facts(work),
        subject.rubric().name() + ", " + subject.rubric().scale(),
        subject.rubric().source(),
        Grid.scores(work).orElse(null),
        work.assessments().stream()
            .filter(each -> !each.isBlank())
            .map(each -> narrative(each, zone))
            .toList(),
        hasPhases
            ? SvgPainter.toSvg(TimelinePicture.of(work), "Phases of " + subject.label())
            : null,
        hasPhases ? Grid.durations(work) : null,
        work.latestReport()
            .map(each -> new Draft(each.model().name(), each.text(), each.cautions()))
            .orElse(null));
  }

  private static List<Fact> facts(CaseWork work) {
    Case subject = work.subject();
    List<Fact> facts = new ArrayList<>();
    subject.trainee().ifPresent(name -> facts.add(new Fact("Trainee", name)));
    subject.date().ifPresent(day -> facts.add(new Fact("Date", DAY.format(day))));
    facts.add(new Fact("Video", subject.hasVideo() ? subject.duration().clock() : "none"));
    return facts;
  }

  private static Narrative narrative(Assessment assessment, ZoneId zone) {
    String status =
        assessment.rater() instanceof Author.Generator
            ? "Generated with the synthetic case. No person wrote this."
            : assessment
                .signedAt()
                .map(at -> "Signed on " + DAY.format(at.atZone(zone)) + ".")
                .orElse("Not signed.");
    return new Narrative(
        assessment.rater().name(),
        status + (assessment.sawModelOutput() ? " The rater had seen a model's output." : ""),
        assessment.narrative().strip(),
        assessment.comments().stream()
            .map(each -> new Fact(each.time().clock(), each.text()))
            .toList());
  }
}
