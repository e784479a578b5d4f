package org.preceptor.app.cli.teach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.preceptor.app.cli.terminal.Columns;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.draw.slide.DeidentifiedCase;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.teach.CaseComparison;
import org.preceptor.app.workflow.teach.Staging;
import org.preceptor.app.workflow.teach.redact.Pseudonyms;
import org.preceptor.store.domain.timeline.Time;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "compare",
    description = "Pairs two cases' phases, and gives the differences in duration.")
final class CompareCommand extends ProjectAction {
  @Parameters(index = "1", paramLabel = "LEFT", description = "One case's id.")
  String left;

  @Parameters(index = "2", paramLabel = "RIGHT", description = "The other's.")
  String right;

  record Side(String id, boolean synthetic, Optional<String> draftBy, double duration) {
    static Side of(DeidentifiedCase exhibit) {
      return new Side(
          exhibit.name(), exhibit.synthetic(), exhibit.draftBy(), exhibit.duration().seconds());
    }
  }

  record Entry(
      String phase, Optional<Double> left, Optional<Double> right, Optional<Double> difference) {}

  record Result(Side left, Side right, List<Entry> phases) {}

  @Override
  public void run(Project project, Terminal terminal) {
    CaseComparison both =
        new Staging(project, Pseudonyms.NONE)
            .compare(project.requireCase(left).id(), project.requireCase(right).id());
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("PHASE", heading(both.left()), heading(both.right()), "DIFFERENCE"));
    both.durations().forEach(each -> rows.add(each.cells()));
    rows.add(both.total().cells());
    List<Entry> phases =
        both.durations().stream()
            .map(
                each ->
                    new Entry(
                        each.phase(),
                        each.left().map(Time::seconds),
                        each.right().map(Time::seconds),
                        each.difference()))
            .toList();
    terminal.result(
        new Result(Side.of(both.left()), Side.of(both.right()), phases), Columns.of("", rows));
  }

  private static String heading(DeidentifiedCase exhibit) {
    return exhibit.title() + exhibit.draftNote().map(note -> " (" + note + ")").orElse("");
  }
}
