package org.preceptor.app.cli.models;

import java.util.Optional;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.ModelTask;
import picocli.CommandLine.Option;

/** The options that name a procedure's current model of one kind. */
final class KindOptions {
  @Option(names = "--kind", paramLabel = "KIND", description = "phases (the default) or reports.")
  ModelTask kind = ModelTask.PHASES;

  @Option(
      names = "--procedure",
      paramLabel = "NAME",
      description = "The default is the project's own.")
  Optional<String> procedure = Optional.empty();

  String procedureId(Project project) {
    return procedure
        .map(project.protocols()::procedure)
        .orElseGet(project.store().settings()::defaultProcedure)
        .id();
  }
}
