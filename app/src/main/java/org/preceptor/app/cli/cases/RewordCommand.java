package org.preceptor.app.cli.cases;

import java.util.Optional;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.train.ReferenceReport;
import org.preceptor.store.api.WorkStore;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "reword",
    description = "Shows or changes the reference report that a model learns from a rater's work.")
final class RewordCommand extends ProjectAction {
  @Parameters(index = "1", paramLabel = "CASE", description = "The case's id.")
  String id;

  @Option(names = "--rater", paramLabel = "NAME", description = "Its author. The default is you.")
  Optional<String> rater = Optional.empty();

  @Option(
      names = "--text",
      paramLabel = "TEXT",
      description = "The new wording. Empty text goes back to the narrative.")
  Optional<String> text = Optional.empty();

  record Result(String id, String rater, String referenceReport, boolean reworded) {}

  @Override
  public void run(Project project, Terminal terminal) {
    Case subject = project.requireCase(id);

    Author.Person author = rater.map(Author.Person::new).orElseGet(terminal::rater);
    WorkStore store = project.store().work();
    Assessment before =
        store
            .byPeopleOn(subject.id())
            .assessmentBy(author)
            .orElseThrow(
                () ->
                    new BadInputException(
                        "%s has not assessed %s. Name who has with --rater."
                            .formatted(author.name(), subject.label())));
    Assessment after =
        text.map(words -> ReferenceReport.reworded(subject, before, words)).orElse(before);
    if (!after.equals(before)) {
      store.save(subject.id(), after);
    }
    String report = ReferenceReport.of(subject, after);
    terminal.result(
        new Result(
            subject.label().text(), author.name(), report, after.referenceReport().isPresent()),
        report);
  }
}
