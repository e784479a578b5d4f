package org.preceptor.app.jobs;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.preceptor.inference.api.DeviceReport;
import org.preceptor.inference.api.DeviceTrial;
import org.preceptor.inference.api.MemoryBudget;
import org.preceptor.inference.api.PhaseFindings;
import org.preceptor.inference.api.PredictedSegment;
import org.preceptor.inference.api.ReportDraft;
import org.preceptor.inference.api.TrainingEvent;
import org.preceptor.inference.api.Utterance;
import org.preceptor.store.domain.BadInputException;

/** One line of a job's {@code events.jsonl}. Cases are named by their ids in the job. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "event")
@JsonSubTypes({
  @JsonSubTypes.Type(value = JobEvent.Device.class, name = "device"),
  @JsonSubTypes.Type(value = JobEvent.Step.class, name = "progress"),
  @JsonSubTypes.Type(value = JobEvent.Measured.class, name = "measured"),
  @JsonSubTypes.Type(value = JobEvent.Checked.class, name = "checked"),
  @JsonSubTypes.Type(value = JobEvent.Learning.class, name = "learning"),
  @JsonSubTypes.Type(value = JobEvent.TimelineSoFar.class, name = "timeline-so-far"),
  @JsonSubTypes.Type(value = JobEvent.Timeline.class, name = "timeline"),
  @JsonSubTypes.Type(value = JobEvent.ReportText.class, name = "text"),
  @JsonSubTypes.Type(value = JobEvent.Report.class, name = "report"),
  @JsonSubTypes.Type(value = JobEvent.ZeroedDraft.class, name = "zeroed-draft"),
  @JsonSubTypes.Type(value = JobEvent.BertScores.class, name = "bert-scores"),
  @JsonSubTypes.Type(value = JobEvent.SceneDistances.class, name = "scene-distances"),
  @JsonSubTypes.Type(value = JobEvent.Speech.class, name = "speech"),
  @JsonSubTypes.Type(value = JobEvent.CaseFailed.class, name = "case-failed"),
  @JsonSubTypes.Type(value = JobEvent.Ended.class, name = "ended")
})
public sealed interface JobEvent {
  /** The device has been chosen. This comes before any work. */
  record Device(DeviceReport report) implements JobEvent {}

  /**
   * How fast this machine is.
   *
   * @param rehearsed the seconds that a run would take to start and to train its own networks
   * @param peakMemory the bytes that its rehearsal took
   * @param flop the seconds for each operation of a pretrained network
   * @param pixel the seconds of decoding for each pixel of each frame; 0 if no video was tried
   */
  record Measured(
      String device,
      MemoryBudget memory,
      double rehearsed,
      long peakMemory,
      double flop,
      double pixel)
      implements JobEvent {}

  /** How the networks did on the device. */
  record Checked(DeviceReport device, List<DeviceTrial> trials) implements JobEvent {}

  /** How far the whole job has got. */
  record Step(String activity, double fraction) implements JobEvent {}

  /**
   * News of training.
   *
   * @param round counted from 1 in cross-validation, and 0 for the model itself
   */
  record Learning(int round, TrainingEvent news) implements JobEvent {}

  /** The phases of as much of a case as has been watched, in place of those given before. */
  record TimelineSoFar(String caseId, List<PredictedSegment> segments) implements JobEvent {}

  /** A case's predicted phases, with boundaries on real frame times if they came from video. */
  record Timeline(String caseId, PhaseFindings findings) implements JobEvent {}

  /** The next piece of a report that is being written. */
  record ReportText(String caseId, String text) implements JobEvent {}

  /** A case's finished report. */
  record Report(String caseId, ReportDraft draft) implements JobEvent {}

  /** What a report model writes with zeros in place of a video's prefix. */
  record ZeroedDraft(String text) implements JobEvent {}

  /** The score of each pair of texts, in order. */
  record BertScores(List<Double> scores) implements JobEvent {}

  /** The distance of each sample of a video, in order. */
  record SceneDistances(List<Double> distances) implements JobEvent {}

  /** All that is said in a file, or in the earliest note that had no answer yet. */
  record Speech(List<Utterance> utterances) implements JobEvent {}

  /** A case could not be analysed. The job goes on to the next. */
  record CaseFailed(String caseId, String message) implements JobEvent {}

  /**
   * The last event. A process that crashes or is killed writes none.
   *
   * @param cause why it was refused or failed, and otherwise empty
   */
  record Ended(Outcome outcome, String cause) implements JobEvent {
    /** What the user should be told, unless the job succeeded or was cancelled. */
    public Optional<String> problem(JobFolder folder) {
      try {
        requireSuccess(folder);
        return Optional.empty();
      } catch (CancellationException e) {
        return Optional.empty();
      } catch (BadInputException | JobFailedException e) {
        return Optional.ofNullable(e.getMessage());
      }
    }

    /** Returns if the job succeeded, and otherwise throws what the user should be told. */
    public void requireSuccess(JobFolder folder) {
      switch (outcome) {
        case SUCCEEDED -> {}
        case CANCELLED -> throw Cancellation.cancelled();
        case REFUSED -> throw new BadInputException(cause);
        case OUT_OF_MEMORY -> throw FailureMessage.outOfMemory(folder);
        case DISK_FULL -> throw FailureMessage.diskFull(folder);
        case FAILED -> throw FailureMessage.failure("The job failed: " + cause, folder);
      }
    }
  }

  /** The ways in which a job ends of its own accord. */
  enum Outcome {
    SUCCEEDED,
    CANCELLED,
    /** The user's input or choices must change. */
    REFUSED,
    OUT_OF_MEMORY,
    DISK_FULL,
    FAILED
  }
}
