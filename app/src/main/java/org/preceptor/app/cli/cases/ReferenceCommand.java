package org.preceptor.app.cli.cases;

import java.util.List;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.cases.ChooseReference;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.CaseLabel;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "reference", description = "Chooses the rater whose work training takes as true.")
final class ReferenceCommand extends ProjectAction {
  @Parameters(index = "1", paramLabel = "CASES", description = "Ids and ranges, such as a,b1..b9.")
  String cases;

  @Option(names = "--rater", required = true, paramLabel = "NAME", description = "The rater.")
  String rater;

  record Result(String rater, List<String> cases) {}

  @Override
  public void run(Project project, Terminal terminal) {
    List<String> chosen =
        new ChooseReference(project, terminal.rater())
            .choose(project.select(cases), new Author.Person(rater)).stream()
                .map(CaseLabel::text)
                .toList();
    terminal.result(
        new Result(rater, chosen),
        "%s is the chosen rater of %s.".formatted(rater, String.join(", ", chosen)));
  }
}
