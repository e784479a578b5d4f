package org.preceptor.app.workflow.teach.redact;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.home.Home;
import org.preceptor.app.jobs.Cancellation;
import org.preceptor.app.jobs.CaseVideo;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.app.jobs.JobOrder;
import org.preceptor.app.jobs.JobRunner;
import org.preceptor.app.workflow.models.compute.ComputeSettings;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.Rate;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.teaching.Screening;
import org.preceptor.store.domain.timeline.Time;

/**
 * The frame encoder's rule for a camera that is outside the patient: whatever its colour, the
 * picture is unlike the rest of the same operation. It needs no training.
 */
@FunctionalInterface
interface UnusualScenes {
  Rate RATE = new Rate(1);

  /** As a cosine distance. */
  double FURTHEST_INSIDE = 0.45;

  /** For each sample at {@link #RATE}, how far it lies from the mean of those that are usual. */
  List<Double> distances(Case subject, List<Integer> usual, Monitor monitor);

  /** In a child process, if the encoder is on this computer. Nothing is downloaded for it. */
  static Optional<UnusualScenes> ifPresent(Project project, Home home) {
    return new PretrainedWeights(home.downloads(), System.getenv())
        .stock(Pretrained.DINOV2_SMALL)
        .folder()
        .filter(any -> !project.isReadOnly())
        .map(
            folder ->
                (subject, usual, monitor) ->
                    run(
                        project,
                        new JobOrder(
                            new Job.CompareScenes(CaseVideo.of(subject), RATE, usual),
                            new ComputeSettings(home).usual(),
                            project.derived(),
                            Map.of(Pretrained.DINOV2_SMALL, folder)),
                        monitor));
  }

  /** Adds to what the colour rule found, which also tells what is usual. It takes nothing away. */
  default Screening addTo(Screening byColour, Case subject, Monitor monitor) {
    Redaction found = byColour.found();
    int samples = RATE.count(subject.duration().micros());
    List<Integer> usual =
        IntStream.range(0, samples)
            .filter(sample -> found.blanks().stream().noneMatch(each -> each.contains(at(sample))))
            .boxed()
            .toList();
    List<Double> distances = usual.isEmpty() ? List.of() : distances(subject, usual, monitor);
    List<Time> unusual =
        IntStream.range(0, distances.size())
            .filter(sample -> distances.get(sample) > FURTHEST_INSIDE)
            .mapToObj(UnusualScenes::at)
            .toList();
    return Screening.of(
        subject,
        Screening.Method.COLOUR_AND_ENCODER,
        new Redaction(
            found.masks(),
            List.of(),
            OutOfBody.stretches(found.blanks(), unusual, RATE, subject.duration())));
  }

  private static Time at(int sample) {
    return new Time(RATE.centreMicros(sample));
  }

  private static List<Double> run(Project project, JobOrder order, Monitor monitor) {
    List<Double> distances = new ArrayList<>();
    new JobRunner(
            project.jobs(),
            step -> monitor.progress(ScreenVideos.ACTIVITY, step.fraction()),
            new Cancellation())
        .run(
            order,
            new JobRunner.Observer() {
              @Override
              public void event(JobEvent event) {
                if (event instanceof JobEvent.SceneDistances answer) {
                  distances.addAll(answer.distances());
                }
              }
            });
    return distances;
  }
}
