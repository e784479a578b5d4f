package org.preceptor.app.cli.review;

import java.util.List;
import java.util.Optional;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.review.draft.DraftFromFacts;
import org.preceptor.app.workflow.review.draft.FactsDraft;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.timeline.Time;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "draft",
    description = "Drafts an assessment from a rater's work on a case, with no language model.")
final class DraftCommand extends ProjectAction {
  @Parameters(index = "1", paramLabel = "CASE", description = "The case's id.")
  String label;

  @Option(
      names = "--rater",
      required = true,
      paramLabel = "NAME",
      description = "Whose scores, comments and marks it is made from.")
  String rater;

  record DraftDocument(String text, List<SentenceEntry> sentences) {}

  record SentenceEntry(String text, String source, double start, Optional<Double> end) {
    static SentenceEntry of(FactsDraft.Sentence sentence) {
      FactsDraft.Source source = sentence.source();
      return new SentenceEntry(
          sentence.text(),
          source.name(),
          source.start().seconds(),
          source.end().map(Time::seconds));
    }
  }

  @Override
  public void run(Project project, Terminal terminal) {
    Case subject = project.requireCase(label);
    Author person = new Author.Person(rater);
    FactsDraft draft = new DraftFromFacts(project).write(subject, person);
    if (project.store().work().byPeopleOn(subject.id()).byPeople().stream()
        .noneMatch(each -> each.author().is(person))) {
      terminal.note("%s has no work on %s, so it assesses nothing.".formatted(rater, label));
    }
    terminal.note("A draft from the case's facts, by a template. Nothing was saved.");
    terminal.result(
        new DraftDocument(draft.text(), draft.sentences().stream().map(SentenceEntry::of).toList()),
        draft.text());
  }
}
