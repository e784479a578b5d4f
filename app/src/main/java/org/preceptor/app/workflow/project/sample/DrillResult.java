package org.preceptor.app.workflow.project.sample;

import java.util.Optional;
import org.preceptor.app.workflow.models.analyse.AnalyseCases.Analysed;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.DraftReport;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.timeline.Overlap;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.Track;

/**
 * What the models made of one drill, beside what its generator knows to be true.
 *
 * @param accuracy the share of the drill's time that was given its true phase, from 0 to 1
 */
public record DrillResult(
    String id,
    Optional<PhaseRun> timeline,
    Optional<DraftReport> report,
    Optional<Double> accuracy,
    Optional<Integer> trueOverall) {

  static DrillResult of(Analysed analysed, CaseWork work) {
    Author generator = new Author.Generator();
    Optional<Track> truth = work.trackBy(generator).filter(track -> !track.isEmpty());
    return new DrillResult(
        work.subject().label().text(),
        analysed.timeline(),
        analysed.report(),
        analysed.timeline().flatMap(run -> truth.map(track -> accuracy(track, run.track()))),
        work.assessmentBy(generator)
            .flatMap(Assessment::overall)
            .flatMap(score -> score.points().stream().boxed().findFirst()));
  }

  static double accuracy(Track truth, Track predicted) {
    long right =
        Overlap.between(truth, predicted).stream()
            .filter(both -> both.first().equals(both.second()))
            .mapToLong(both -> both.range().length().micros())
            .sum();
    return (double) right / truth.durations().values().stream().mapToLong(Time::micros).sum();
  }
}
