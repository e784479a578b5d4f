package org.preceptor.app.cli.cases;

import java.util.Map;
import java.util.Optional;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.cases.CaseForm;
import org.preceptor.app.workflow.cases.EditCase;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Case;
import org.preceptor.store.exchange.sheets.CaseField;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "edit", description = "Changes a case's details. An empty value clears one.")
final class EditCommand extends ProjectAction {
  @Parameters(index = "1", paramLabel = "CASE", description = "The case's id.")
  String label;

  @Option(names = "--id", paramLabel = "ID", description = "A new id.")
  Optional<String> id;

  @Option(names = "--procedure", paramLabel = "NAME", description = "The kind of operation.")
  Optional<String> procedure;

  @Mixin DetailOptions details;

  @Override
  public void run(Project project, Terminal terminal) {
    Case old = project.requireCase(label);
    CaseForm form =
        details
            .on(CaseForm.of(old))
            .with(CaseField.ID, id.orElse(old.label().text()))
            .with(CaseField.PROCEDURE, procedure.orElse(old.procedure().id()));
    Case saved = new EditCase(project, terminal.rater()).save(old.id(), form, old.rubric());
    terminal.result(Map.of("id", saved.label().text()), "Saved " + saved.label() + ".");
  }
}
