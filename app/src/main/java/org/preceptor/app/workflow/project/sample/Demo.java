package org.preceptor.app.workflow.project.sample;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.draw.paint.PngPainter;
import org.preceptor.app.draw.timeline.TimelinePicture;
import org.preceptor.app.home.Home;
import org.preceptor.app.jobs.ProgressMeter;
import org.preceptor.app.workflow.models.analyse.AnalyseCases;
import org.preceptor.app.workflow.models.analyse.AnalysisRequest;
import org.preceptor.app.workflow.models.compute.JobControls;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.review.ExportReport;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;

/**
 * Makes the sample project and analyses it there and then. Run again, it keeps the project, all
 * that people have done in it and the files that it exported, and analyses afresh.
 */
public final class Demo {
  private static final int DRILLS = 6;

  /** The starter models learnt from other seeds, so they have never seen these drills. */
  private static final long SEED = 2026;

  private final PretrainedWeights weights;

  /**
   * What the demo made.
   *
   * @param shown the case that the picture and the report are of
   * @param kept those of the two that were there already, and are left as they were
   * @param failures a sentence for each drill that could not be analysed
   */
  public record Result(
      Path project,
      Case shown,
      Path timeline,
      Path report,
      List<Path> kept,
      List<DrillResult> drills,
      List<String> failures) {}

  public Demo(PretrainedWeights weights) {
    this.weights = weights;
  }

  /** Where the sample goes unless the user says otherwise. */
  public static Path usualFolder(Home home) {
    return home.folder().resolve("sample");
  }

  /** Runs the demo in a folder, and leaves its project closed. */
  public Result run(Path folder, JobControls controls) {
    try (Project project = AddDrills.openOrCreate(folder)) {
      addMissingDrills(project, controls);
      AnalyseCases.Outcome outcome =
          new AnalyseCases(project, weights)
              .run(AnalysisRequest.of(drills(project)), controls, AnalyseCases.Listener.NONE);
      if (outcome.analysed().isEmpty()) {
        throw new BadInputException(
            String.join("\n", outcome.failures()) + "\nFor a fresh sample, give a new folder.");
      }
      Case shown = outcome.analysed().get(0).subject();
      Path timeline = project.folder().resolve(shown.label() + "-timeline.png");
      Path report = project.folder().resolve(shown.label() + "-report.html");
      CaseWork work = project.store().work().on(shown.id());
      List<Path> kept = Stream.of(timeline, report).filter(Files::exists).toList();
      if (!kept.contains(timeline)) {
        Destination.of(project, timeline, question -> false)
            .write(PngPainter.toPng(TimelinePicture.of(work)));
      }
      if (!kept.contains(report)) {
        new ExportReport(project).write(work, Destination.of(project, report, question -> false));
      }
      List<DrillResult> drills =
          outcome.analysed().stream()
              .map(each -> DrillResult.of(each, project.store().work().on(each.subject().id())))
              .toList();
      return new Result(
          project.folder(), shown, timeline, report, kept, drills, outcome.failures());
    }
  }

  private static void addMissingDrills(Project project, JobControls controls) {
    int present = drills(project).size();
    if (present == 0 && !project.store().cases().all().isEmpty()) {
      throw new BadInputException(
          project.folder() + " is a project of your own. Give the sample a folder to itself.");
    }
    if (present < DRILLS) {
      ProgressMeter meter = new ProgressMeter(controls.progress());
      new AddDrills(project)
          .run(
              DRILLS - present,
              SEED,
              (done, total) -> {
                controls.cancellation().check();
                meter.progress("Drawing synthetic drills", (double) done / total);
              });
    }
  }

  private static List<Case> drills(Project project) {
    return project.store().cases().all().stream().filter(Case::synthetic).limit(DRILLS).toList();
  }
}
