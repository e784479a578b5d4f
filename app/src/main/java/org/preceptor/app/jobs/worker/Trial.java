package org.preceptor.app.jobs.worker;

import java.util.List;
import org.preceptor.app.jobs.Cancellation;
import org.preceptor.app.jobs.CaseVideo;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.app.video.VideoFile;
import org.preceptor.inference.api.Engine;
import org.preceptor.inference.api.Sampling;
import org.preceptor.store.domain.timeline.Time;

/**
 * Measures this machine, for the estimates of training. Where other programs hold it up, its time
 * on the processors counts in place of the clock's.
 */
final class Trial {
  private static final Time STRETCH = Time.ofSeconds(10);
  private static final Sampling USUAL = new Sampling(2, 224, 126);

  private Trial() {}

  static JobEvent.Measured run(Job.MeasurePace job, Engine engine, Cancellation cancellation) {
    double start = Math.min(ThisProcess.seconds(), ThisProcess.cpuSeconds());
    return new JobEvent.Measured(
        engine.device().name(),
        engine.pace(),
        engine.memory(),
        job.video().map(video -> secondsPerPixel(video, cancellation)).orElse(0.0),
        start);
  }

  private static double secondsPerPixel(CaseVideo whole, Cancellation cancellation) {
    CaseVideo video = new CaseVideo(whole.caseId(), whole.parts().subList(0, 1), List.of());
    Time length = new Time(video.durationMicros());
    Time tried = length.min(STRETCH);
    VideoFootage footage = new VideoFootage(video, VideoFile::open, cancellation);
    // The first round also opens the file and loads the codec.
    footage.window(USUAL, 0, USUAL.count(tried.micros()), picture -> {});
    long began = System.nanoTime();
    double used = ThisProcess.cpuSeconds();
    footage.window(USUAL, 0, USUAL.count(tried.micros()), picture -> {});
    double seconds = Math.min((System.nanoTime() - began) / 1e9, ThisProcess.cpuSeconds() - used);
    return seconds / (video.pixels() * tried.micros() / length.micros());
  }
}
