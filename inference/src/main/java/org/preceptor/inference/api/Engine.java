package org.preceptor.inference.api;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Trains and runs models on one device. Not thread-safe: a job uses it from one thread. */
public interface Engine {
  /** The device that the models run on, and why. */
  DeviceReport device();

  /**
   * Trains a model and writes its files, the card last, into {@code folder}, which must exist. A
   * failed or cancelled run can leave some files behind, so pass a scratch folder and rename it.
   */
  ModelCard train(TrainingRequest request, Path folder, RunDirectory directory, Monitor monitor);

  /**
   * Times a few real steps of each stage, and returns the seconds that all would take, apart from
   * the run's {@link RunOutline.Workload}.
   *
   * @param scratch an empty folder, which is of no use afterwards
   */
  double rehearse(TrainingRequest request, Path scratch, Monitor monitor);

  /** Measures the seconds for one operation of a {@link RunOutline.Workload}. */
  double secondsPerFlop();

  /** Runs the costly networks on the CPU and on the device, and times them on the device. */
  List<DeviceTrial> checkDevice(Monitor monitor);

  /** The memory that the device has. */
  MemoryBudget memory();

  /**
   * Puts into the cache what training would first compute from each video, for one of {@code
   * shares} parts of the cases, so that several machines can do that at once.
   */
  void prepare(TrainingRequest request, int share, int shares, Monitor monitor);

  /** Loads the phase model saved in {@code folder}. */
  PhaseModel openPhaseModel(Path folder);

  /**
   * Loads the report model saved in {@code folder}.
   *
   * @param wording settings of how it writes, such as its prompt, that differ from its card's
   */
  ReportModel openReportModel(Path folder, Map<String, String> wording);

  /**
   * Puts into the cache what both models will need of a video, which is decoded once for that.
   * Returns false if neither pools its pictures, so that there was nothing to do.
   */
  boolean watch(Footage footage, PhaseModel phases, ReportModel reports, Monitor monitor);

  /**
   * For each sample of a video, how unlike the {@code usual} samples {@link
   * Pretrained#DINOV2_SMALL} finds it, as a cosine distance.
   */
  List<Double> sceneDistances(Footage footage, Rate rate, List<Integer> usual, Monitor monitor);

  /** Loads published weights of the {@link Pretrained.Family#WHISPER} family. */
  SpeechModel openSpeechModel(Pretrained weights);

  /** BERTScore's F1 for each pair of texts. */
  List<Double> bertScores(TextComparison texts, Monitor monitor);
}
