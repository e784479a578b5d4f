package org.preceptor.app.cli.benchmark;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.project.definitions.Impact;
import org.preceptor.app.workflow.project.definitions.MigrateWork;
import org.preceptor.app.workflow.project.definitions.MigrationChoice;
import org.preceptor.app.workflow.project.definitions.ReviseDefinitions;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Definition;
import org.preceptor.store.domain.Names;
import org.preceptor.store.text.Plural;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "migrate",
    description = "Previews what a new version of a procedure or rubric affects, or moves to it.",
    footer = "%nWithout --keep, --carry-over, --map or --rate-again, nothing is changed.")
final class MigrateCommand extends ProjectAction {
  static final class Target {
    @Option(
        names = "--procedure",
        paramLabel = "NAME|FILE",
        description = "A file, or the project's newest version.")
    Optional<String> procedure = Optional.empty();

    @Option(names = "--rubric", paramLabel = "NAME|FILE", description = "The same, for a rubric.")
    Optional<String> rubric = Optional.empty();
  }

  @ArgGroup(multiplicity = "1")
  Target target = new Target();

  @Option(names = "--keep", description = "Leave affected cases under their own version.")
  boolean keep;

  @Option(names = "--carry-over", description = "Move them with their work.")
  boolean carryOver;

  @Option(
      names = "--map",
      paramLabel = "OLD=NEW",
      description = "Carry over, with this label as another. \"OLD=\" clears it.")
  Map<String, String> labels = new LinkedHashMap<>();

  @Option(names = "--rate-again", description = "Move them without their phases or scores.")
  boolean rateAgain;

  record Result(
      List<String> cases,
      List<String> models,
      Map<String, Long> lost,
      Optional<ReviseDefinitions.Outcome> saved) {}

  @Override
  public void run(Project project, Terminal terminal) {
    Definition next =
        target
            .procedure
            .<Definition>map(project.protocols()::procedure)
            .orElseGet(() -> project.protocols().rubric(target.rubric.orElseThrow()));
    Author editor = terminal.rater();
    Impact impact = new MigrateWork(project, editor).preview(next);
    Optional<ReviseDefinitions.Outcome> saved =
        remedy()
            .map(
                remedy ->
                    new ReviseDefinitions(project, editor).save(Optional.empty(), next, remedy));
    List<String> lines = new ArrayList<>(impact.sentences());
    impact
        .lostLabels()
        .forEach(
            (label, cases) ->
                lines.add(
                    "  It lacks \"%s\", which is used in %s."
                        .formatted(label, Plural.of(cases, "case"))));
    lines.add(
        saved
            .map(
                outcome ->
                    outcome.inWords(next)
                        + outcome
                            .backup()
                            .map(file -> "\nThe project as it was is in " + file + ".")
                            .orElse(""))
            .orElse(
                "Nothing was changed. Add --keep, --carry-over, --map OLD=NEW or --rate-again."));
    terminal.result(
        new Result(
            impact.cases().stream().map(work -> work.subject().label().text()).toList(),
            impact.models(),
            impact.lostLabels(),
            saved),
        String.join("\n", lines));
  }

  private Optional<MigrationChoice> remedy() {
    Map<String, Optional<String>> mapping = new HashMap<>();
    labels.forEach(
        (from, to) ->
            mapping.put(Names.tidy(from), Optional.of(Names.tidy(to)).filter(it -> !it.isEmpty())));
    List<MigrationChoice> chosen = new ArrayList<>();
    if (keep) {
      chosen.add(new MigrationChoice.Keep());
    }
    if (carryOver || !mapping.isEmpty()) {
      chosen.add(new MigrationChoice.MapLabels(mapping));
    }
    if (rateAgain) {
      chosen.add(new MigrationChoice.RateAgain());
    }
    if (chosen.size() > 1) {
      throw new BadInputException(
          "Choose one: keep the cases, carry their work over, or rate them again.");
    }
    return chosen.stream().findFirst();
  }
}
