package org.preceptor.app.workflow.benchmark;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.preceptor.app.draw.chart.IntervalPlot;
import org.preceptor.app.draw.paint.DrawingFile;
import org.preceptor.app.draw.shape.Drawing;
import org.preceptor.app.workflow.project.CaseSelection;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.agreement.Agreement;
import org.preceptor.store.agreement.Counting;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Names;

/** Measures agreement in a project, with any of its models as one more rater. */
public final class MeasureAgreement {
  private final Store store;

  public MeasureAgreement(Project project) {
    this.store = project.store();
  }

  /** Writes the plots of reliability, leniency and phases as one PNG or SVG, as the name says. */
  public static void draw(Agreement agreement, Destination file) {
    Drawing drawing =
        IntervalPlot.picture(
            List.of(
                IntervalPlot.ofReliability(agreement),
                IntervalPlot.ofLeniency(agreement.total()),
                IntervalPlot.ofPhases(agreement.phases()),
                IntervalPlot.ofOffsets(agreement.phases(), agreement.procedure())));
    file.write(new DrawingFile(file.path()).content(drawing, "Agreement between raters"));
  }

  /** People's work on these cases, or on all. */
  public List<CaseWork> read(Optional<List<Case>> cases) {
    return CaseSelection.workOn(cases, store.work().byPeople());
  }

  /**
   * Takes people's work, and reads that of any model that is to count.
   *
   * @throws BadInputException if somebody who was named has no work among the cases
   */
  public Agreement of(List<CaseWork> byPeople, Counting counting) {
    Set<CaseId> analysed = counting.models().isEmpty() ? Set.of() : store.work().analysed();
    Agreement agreement =
        Agreement.of(
            byPeople.stream()
                .map(
                    work ->
                        analysed.contains(work.subject().id())
                            ? store.work().on(work.subject().id())
                            : work)
                .toList(),
            counting.given(store.assignments().all()),
            store.settings().defaultProcedure(),
            store.settings().defaultRubric());
    Set<String> found =
        agreement.raters().stream().map(Author::name).map(Names::key).collect(toSet());
    for (String name :
        Stream.concat(counting.raters().stream(), counting.models().stream()).toList()) {
      if (!found.contains(Names.key(name))) {
        throw new BadInputException("These cases have no submitted work by \"" + name + "\".");
      }
    }
    return agreement;
  }
}
