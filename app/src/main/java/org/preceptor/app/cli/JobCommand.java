package org.preceptor.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.preceptor.app.jobs.JobFolder;
import org.preceptor.app.jobs.worker.Worker;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "job", hidden = true, description = "Carries out the job in a folder.")
final class JobCommand extends Action {
  @Parameters(paramLabel = "FOLDER", description = "A folder that holds a job.json.")
  Path folder;

  @Option(names = "--attached", description = "Stop when standard input closes.")
  boolean attached;

  @Override
  void run(Terminal terminal) throws IOException {
    new Worker(new JobFolder(folder)).run(attached ? Optional.of(System.in) : Optional.empty());
  }
}
