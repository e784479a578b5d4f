package org.preceptor.app.jobs.worker;

import java.io.IOException;
import java.io.InputStream;
import java.lang.System.Logger;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.preceptor.app.jobs.Cancellation;
import org.preceptor.app.jobs.CaseVideo;
import org.preceptor.app.jobs.EventWriter;
import org.preceptor.app.jobs.HeatFile;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.app.jobs.JobEvent.Ended;
import org.preceptor.app.jobs.JobEvent.Outcome;
import org.preceptor.app.jobs.JobFolder;
import org.preceptor.app.jobs.JobOrder;
import org.preceptor.app.jobs.ProcessLock;
import org.preceptor.app.video.IndexCache;
import org.preceptor.app.video.Nvdec;
import org.preceptor.inference.api.DeviceReport;
import org.preceptor.inference.api.Engine;
import org.preceptor.inference.api.HeatMaps;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.PhaseModel;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.engine.TorchEngine;
import org.preceptor.store.domain.BadInputException;

/** Carries out the job in a folder, and writes there what became of it. */
public final class Worker {
  private static final Logger LOG = System.getLogger(Worker.class.getName());

  private final JobFolder folder;
  private final Function<JobOrder, Engine> engines;
  private final Cancellation cancellation = new Cancellation();

  /** A worker that runs models on libtorch. */
  public Worker(JobFolder folder) {
    this(folder, Worker::torch);
  }

  Worker(JobFolder folder, Function<JobOrder, Engine> engines) {
    this.folder = folder;
    this.engines = engines;
  }

  /**
   * Runs the job to its end, and returns only if it succeeded.
   *
   * @param lifeline a stream that ends when the parent process does, if the job has one
   */
  public void run(Optional<InputStream> lifeline) throws IOException {
    JobOrder order = folder.readOrder();
    try (Watchdog watchdog =
            Watchdog.start(folder, order.job() instanceof Job.Train, lifeline, cancellation);
        ProcessLock alone = folder.occupy(cancellation);
        EventWriter events = folder.appendEvents()) {
      Ended ended = attempt(order, events, watchdog.lines());
      events.accept(ended);
      ended.requireSuccess(folder);
    }
  }

  private Ended attempt(JobOrder order, EventWriter events, BlockingQueue<String> fromParent) {
    try {
      perform(order, events, fromParent);
      return new Ended(Outcome.SUCCEEDED, "");
    } catch (CancellationException e) {
      return new Ended(Outcome.CANCELLED, "");
    } catch (RefusedException | BadInputException e) {
      return new Ended(Outcome.REFUSED, Objects.toString(e.getMessage()));
    } catch (IOException | RuntimeException | OutOfMemoryError | LinkageError e) {
      LOG.log(Logger.Level.ERROR, "The job failed", e);
      UnexpectedFailure fault = new UnexpectedFailure(e);
      return new Ended(fault.outcome(), fault.sentence());
    }
  }

  private void perform(JobOrder order, EventWriter events, BlockingQueue<String> fromParent)
      throws IOException {
    Sources sources = new Sources(new IndexCache(order.cache()), cancellation);
    Engine engine = engines.apply(order);
    events.accept(new JobEvent.Device(engine.device()));
    decodeOnTheGpu(order, engine.device());
    Monitor monitor = new ThrottledMonitor(events, cancellation, System::nanoTime);
    if (order.job() instanceof Job.Train job) {
      new Training(engine, folder, events, sources, job).run(monitor);
    } else if (order.job() instanceof Job.MeasurePace job) {
      events.accept(new MachineTiming(engine, sources, folder).run(job, monitor));
    } else if (order.job() instanceof Job.CheckDevice) {
      events.accept(new JobEvent.Checked(engine.device(), engine.checkDevice(monitor)));
    } else if (order.job() instanceof Job.Prepare job) {
      engine.prepare(
          job.training().request(sources::openTraineesPart), job.share(), job.shares(), monitor);
    } else if (order.job() instanceof Job.MapHeat job) {
      try (PhaseModel model = engine.openPhaseModel(job.model())) {
        HeatMaps maps = model.heatMaps(sources.footage(job.video()), monitor);
        HeatFile.in(Files.createDirectories(folder.scratch())).write(maps);
      }
      Files.move(folder.scratch(), folder.result(), StandardCopyOption.ATOMIC_MOVE);
    } else if (order.job() instanceof Job.CompareScenes job) {
      events.accept(
          new JobEvent.SceneDistances(
              engine.sceneDistances(
                  sources.footage(job.video()), job.rate(), job.usual(), monitor)));
    } else if (order.job() instanceof Job.CompareTexts job) {
      events.accept(new JobEvent.BertScores(engine.bertScores(job.texts(), monitor)));
    } else if (order.job() instanceof Job.Transcribe job) {
      new Transcribing(engine, events).run(job, monitor);
    } else if (order.job() instanceof Job.TakeDictation job) {
      new Transcribing(engine, events).run(job, fromParent, cancellation);
    } else if (order.job() instanceof Job.Analyse job) {
      try (Analysis analysis = new Analysis(engine, events, sources, job)) {
        analysis.run(monitor);
      }
    }
  }

  /**
   * Only for whole videos: training opens a decoder for each short clip, which on a GPU is slow.
   */
  private static void decodeOnTheGpu(JobOrder order, DeviceReport device) {
    boolean wholeVideos =
        order.job() instanceof Job.Prepare
            || (order.job() instanceof Job.Analyse job
                && job.subjects().stream().anyMatch(each -> each.source() instanceof CaseVideo));
    if (wholeVideos
        && device.name().startsWith("CUDA")
        && !"off".equals(System.getenv("PRECEPTOR_GPU_DECODING"))) {
      LOG.log(
          Logger.Level.INFO, "Decoding on the GPU: " + Nvdec.use(order.compute().device().index()));
    }
  }

  private static Engine torch(JobOrder order) {
    return new TorchEngine(
        order.compute().device(),
        order.compute().threads(),
        order.gpuBytes(),
        order.featureCache(),
        weights ->
            Objects.requireNonNull(
                order.pretrained().get(weights),
                () -> "The job was not given " + weights.repository()));
  }
}
