package org.preceptor.app.jobs.worker;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.preceptor.app.files.Folders;
import org.preceptor.app.jobs.CaseVideo;
import org.preceptor.app.jobs.Fold;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.app.jobs.JobFolder;
import org.preceptor.app.video.VideoFile;
import org.preceptor.inference.api.Engine;
import org.preceptor.inference.api.MemoryBudget;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Sampling;
import org.preceptor.store.domain.timeline.Time;

/**
 * Measures this machine, for the estimates of training. Where other programs hold it up, its time
 * on the processors counts in place of the clock's.
 */
record MachineTiming(Engine engine, Sources sources, JobFolder folder) {
  private static final Time STRETCH = Time.ofSeconds(10);
  private static final Sampling USUAL = new Sampling(2, 224, 126);

  /**
   * What Java, libtorch and FFmpeg take, where the process's own size is unknown or beside the
   * point.
   */
  private static final long IDLE_BYTES = 450_000_000;

  JobEvent.Measured run(Job.MeasurePace job, Monitor monitor) throws IOException {
    double seconds = Math.min(ThisProcess.seconds(), ThisProcess.cpuSeconds());
    double pixel = 0;
    if (job.run().isPresent()) {
      Job.Train run = job.run().get();
      pixel = run.videos().stream().limit(1).mapToDouble(this::secondsPerPixel).sum();
      seconds += rehearse(run, monitor);
      List<Fold> folds = Fold.of(run);
      seconds += folds.isEmpty() ? 0 : folds.size() * rehearse(folds.get(0).job(), monitor);
    }
    boolean inMainMemory = engine.memory().equals(MemoryBudget.mainMemory());
    return new JobEvent.Measured(
        engine.device().name(),
        engine.memory(),
        seconds,
        ThisProcess.peakMemory().filter(any -> inMainMemory).orElse(IDLE_BYTES),
        engine.secondsPerFlop(),
        pixel);
  }

  private double rehearse(Job.Train run, Monitor monitor) throws IOException {
    Folders.discard(folder.scratch());
    return engine.rehearse(
        run.request(sources::openTraineesPart), Files.createDirectories(folder.scratch()), monitor);
  }

  private double secondsPerPixel(CaseVideo whole) {
    CaseVideo video = new CaseVideo(whole.caseId(), whole.parts().subList(0, 1), List.of());
    Time length = new Time(video.durationMicros());
    Time tried = length.min(STRETCH);
    VideoFootage footage = new VideoFootage(video, VideoFile::open, sources.cancellation());
    // The first round also opens the file and loads the codec.
    footage.window(USUAL, 0, USUAL.count(tried.micros()), picture -> {});
    long began = System.nanoTime();
    double used = ThisProcess.cpuSeconds();
    footage.window(USUAL, 0, USUAL.count(tried.micros()), picture -> {});
    double seconds = Math.min((System.nanoTime() - began) / 1e9, ThisProcess.cpuSeconds() - used);
    return seconds / (video.pixels() * tried.micros() / length.micros());
  }
}
