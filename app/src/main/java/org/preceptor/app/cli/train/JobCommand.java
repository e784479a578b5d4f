package org.preceptor.app.cli.train;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.preceptor.app.cli.terminal.Action;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.home.Logs;
import org.preceptor.app.jobs.JobFolder;
import org.preceptor.app.jobs.worker.Worker;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.store.domain.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "job", hidden = true, description = "Carries out the job in a folder.")
final class JobCommand extends Action {
  @Parameters(paramLabel = "FOLDER", description = "A folder that holds a job.json.")
  Path folder;

  @Option(names = "--attached", description = "Stop when standard input closes.")
  boolean attached;

  /** What it prints is kept in a file, so the causes go only into the job's events. */
  @Override
  public void run(Terminal terminal) {
    JobFolder job = new JobFolder(folder);
    if (job.exists()) {
      Logs.copyTo(job.log());
    }
    try {
      new Worker(job).run(attached ? Optional.of(System.in) : Optional.empty());
    } catch (CancellationException e) {
      throw e;
    } catch (BadInputException | RefusedException e) {
      throw new BadInputException("The job was refused.", e);
    } catch (IOException | RuntimeException | LinkageError e) {
      throw new IllegalStateException("The job failed.", e);
    }
  }
}
