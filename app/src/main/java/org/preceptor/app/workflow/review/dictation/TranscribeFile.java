package org.preceptor.app.workflow.review.dictation;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.app.jobs.JobRunner;
import org.preceptor.app.video.SoundFile;
import org.preceptor.app.workflow.models.compute.JobControls;
import org.preceptor.app.workflow.models.compute.ProjectJobs;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.SpeechHints;
import org.preceptor.inference.api.Utterance;

/**
 * Writes down the speech in a voice memo or a video. The file is read where it is, and never
 * copied.
 */
public final class TranscribeFile {
  private final ProjectJobs jobs;

  public TranscribeFile(Project project, PretrainedWeights weights) {
    this.jobs = new ProjectJobs(project, weights);
  }

  public List<Utterance> run(
      Path sound, Pretrained model, SpeechHints hints, JobControls controls) {
    // A file that cannot be read is no reason for a download.
    SoundFile.open(sound).close();
    List<Utterance> said = new ArrayList<>();
    jobs.run(
        new Job.Transcribe(sound.toAbsolutePath(), model, hints),
        List.of(model),
        controls,
        new JobRunner.Observer() {
          @Override
          public void event(JobEvent event) {
            if (event instanceof JobEvent.Speech speech) {
              said.addAll(speech.utterances());
            }
          }
        });
    return said;
  }
}
