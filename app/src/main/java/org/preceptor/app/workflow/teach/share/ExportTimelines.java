package org.preceptor.app.workflow.teach.share;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.preceptor.app.draw.paint.DrawingFile;
import org.preceptor.app.draw.shape.Drawing;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.draw.slide.CohortPicture;
import org.preceptor.app.draw.slide.DeidentifiedCase;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.teach.Staging;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseWork;

/** Writes one case's timeline, or a stack of many, as SVG or PNG for slides. */
public record ExportTimelines(Project project, ShareOptions sharing) {
  private static final int MOST_CASES = 500;

  /** In the order given. Returns a sentence if any case was left out for having no phases. */
  public List<String> write(List<CaseId> cases, boolean normalised, Destination file) {
    file.ending("A timeline", ".svg", ".png");
    Staging staging = new Staging(project, sharing.namesIn(project));
    Map<CaseId, CaseWork> works =
        Staging.withPhases(project).stream()
            .collect(Collectors.toMap(work -> work.subject().id(), work -> work));
    List<DeidentifiedCase> rows =
        cases.stream()
            .map(works::get)
            .map(staging::exhibit)
            .filter(each -> !each.track().isEmpty())
            .toList();
    if (rows.isEmpty()) {
      throw new BadInputException("There are no phases to draw. Mark them, or analyse the cases.");
    }
    if (rows.size() > MOST_CASES) {
      throw new BadInputException(
          "A picture holds up to %d timelines, not %d. Choose fewer cases."
              .formatted(MOST_CASES, rows.size()));
    }
    Drawing page = new CohortPicture(rows, normalised, Palette.LIGHT).page();
    file.write(new DrawingFile(file.path()).content(page, "Phases over time"));
    return rows.size() == cases.size()
        ? List.of()
        : List.of(
            "Cases without phases were left out: %d of %d."
                .formatted(cases.size() - rows.size(), cases.size()));
  }
}
