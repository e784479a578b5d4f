package org.preceptor.app.cli.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.benchmark.AssignCases;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.benchmark.Assignment;
import org.preceptor.store.text.Plural;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "assign", description = "Gives each case to some raters, in balanced random order.")
final class AssignCommand extends ProjectAction {
  @Option(
      names = "--raters",
      required = true,
      split = ",",
      paramLabel = "NAME",
      description = "The raters.")
  List<String> raters;

  @Option(
      names = "--per-case",
      paramLabel = "K",
      description = "Raters for each case (default: all).")
  Optional<Integer> perCase;

  @Option(names = "--cases", paramLabel = "CASES", description = "Which cases (default: all).")
  Optional<String> cases;

  @Option(
      names = "--task",
      defaultValue = "both",
      paramLabel = "T",
      description = "scores, phases, both (the default), report, all, or marks for lanes alone.")
  Assignment.Task task;

  @Option(names = "--lanes", split = ",", paramLabel = "LANE", description = "Lanes to mark too.")
  List<String> lanes = new ArrayList<>();

  @Option(names = "--instructions", paramLabel = "TEXT", description = "For every rater to read.")
  Optional<String> instructions;

  @Option(names = "--seed", paramLabel = "S", description = "Decides who gets what.")
  long seed = AssignCases.USUAL_SEED;

  @Option(names = "--blind", description = "Turn blind mode on.")
  boolean blind;

  @Option(
      names = "--withdraw",
      description = "Take back the cases that these raters have not begun.")
  boolean withdraw;

  @Override
  public void run(Project project, Terminal terminal) {
    AssignCases assigning = new AssignCases(project);
    List<Case> chosen = project.selectOrAll(cases);
    List<Author.Person> people = raters.stream().map(Author.Person::new).toList();
    if (withdraw) {
      int count = people.stream().mapToInt(each -> assigning.withdraw(each, chosen).size()).sum();
      terminal.result(
          Map.of("withdrawn", count), "Took back " + Plural.of(count, "assignment") + ".");
    } else {
      int count =
          assigning
              .assign(
                  new AssignCases.Request(
                      chosen,
                      people,
                      perCase.orElse(people.size()),
                      task,
                      lanes,
                      instructions,
                      seed,
                      blind))
              .size();
      terminal.result(Map.of("assigned", count), "Made " + Plural.of(count, "assignment") + ".");
    }
  }
}
