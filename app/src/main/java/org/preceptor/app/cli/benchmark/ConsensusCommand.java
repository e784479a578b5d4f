package org.preceptor.app.cli.benchmark;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.benchmark.Adjudication;
import org.preceptor.app.workflow.benchmark.RecordConsensus;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.RubricItem;
import org.preceptor.store.domain.Score;
import org.preceptor.store.text.WholeNumber;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "consensus",
    description = "Records what the raters agree on, and leaves their own work as it is.",
    footer =
        "%nWhat is not given stays as it was agreed before, or else is the raters' median scores,"
            + " their narratives and the majority's phases, with ties left unlabelled.")
final class ConsensusCommand extends ProjectAction {
  @Parameters(index = "1", paramLabel = "CASES", description = "Ids and ranges, such as a,b1..b9.")
  String cases;

  @Option(
      names = "--score",
      paramLabel = "ITEM=POINTS",
      description = "An item's agreed score, or n/a.")
  Map<String, String> scores = new LinkedHashMap<>();

  @Option(names = "--narrative", paramLabel = "TEXT", description = "The agreed narrative.")
  Optional<String> narrative;

  @Option(names = "--phases-of", paramLabel = "NAME", description = "Take this rater's phases.")
  Optional<String> phasesOf;

  @Mixin CountingOptions counting;

  @Override
  public void run(Project project, Terminal terminal) {
    RecordConsensus recording = new RecordConsensus(project, terminal.rater());
    List<Case> chosen = project.select(cases);
    List<String> ids =
        project
            .store()
            .inTransaction(
                () ->
                    chosen.stream()
                        .map(each -> record(each, project, recording, terminal))
                        .toList());
    terminal.result(
        Map.of("cases", ids), "Recorded a consensus on " + String.join(", ", ids) + ".");
  }

  private String record(
      Case subject, Project project, RecordConsensus recording, Terminal terminal) {
    Adjudication raters =
        Adjudication.of(
            project.store().work().byPeopleOn(subject.id()), counting.in(project, List.of()));
    Assessment agreed = raters.proposedAssessment();
    for (Map.Entry<String, String> given : scores.entrySet()) {
      agreed =
          agreed.withAnswer(
              item(subject.rubric(), given.getKey()), score(given.getValue()), subject.rubric());
    }
    AuthoredTrack track =
        phasesOf.map(Author.Person::new).map(raters::trackOf).orElseGet(raters::proposedTrack);
    if (track.equals(raters.majority()) && !raters.vote().tied().isEmpty()) {
      terminal.note(
          "In %s, the phases stay unlabelled where the raters are tied. Settle that with --phases-of."
              .formatted(subject.label()));
    }
    recording.save(
        subject.id(),
        Optional.of(track),
        Optional.of(agreed.withNarrative(narrative.orElse(agreed.narrative()))));
    return subject.label().text();
  }

  private static RubricItem item(Rubric rubric, String name) {
    return rubric
        .item(name)
        .orElseThrow(
            () ->
                new BadInputException(
                    "\"%s\" is not an item of %s.".formatted(name, rubric.name())));
  }

  private static Score score(String text) {
    return Names.looseKey(text).equals("na")
        ? Score.NOT_ASSESSABLE
        : Score.of(
            WholeNumber.parse(text.strip())
                .orElseThrow(
                    () ->
                        new BadInputException(
                            "\"" + text + "\" is neither a whole number nor n/a.")));
  }
}
