package org.preceptor.app.jobs;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import org.preceptor.app.files.Folders;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.text.AtomicFile;

/** The folder through which a job's two processes talk. */
public record JobFolder(Path path) {
  private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss-");

  /** Makes a new folder under {@code jobs}, which only this user can read, for an order. */
  public static JobFolder create(Path jobs, JobOrder order) throws IOException {
    Files.createDirectories(jobs);
    String stamp = STAMP.format(LocalDateTime.now(ZoneId.systemDefault()));
    JobFolder folder = new JobFolder(Files.createTempDirectory(jobs.toAbsolutePath(), stamp));
    Files.createFile(folder.events());
    folder.writeOrder(order);
    return folder;
  }

  /** Replaces what the job is to do, while it is not running. */
  public void writeOrder(JobOrder order) throws IOException {
    AtomicFile.write(
        order(), JobJson.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(order));
  }

  /** All that the job has said so far, in all its sittings. */
  public List<JobEvent> history() throws IOException {
    try (EventTail tail = new EventTail(events())) {
      return tail.poll();
    }
  }

  /** Makes the caller the job's parent, unless it has one that is alive. */
  public Optional<ProcessLock> adopt() throws IOException {
    return ProcessLock.attempt(path.resolve("parent.lock"));
  }

  /** Waits until no child works here, as one whose parent died may still be saving. */
  public ProcessLock occupy(Cancellation cancellation) throws IOException {
    return ProcessLock.await(path.resolve("child.lock"), cancellation);
  }

  /** Whether it has neither a parent nor a child that is alive. */
  public boolean isAbandoned() {
    try {
      Optional<ProcessLock> free = adopt();
      free.ifPresent(ProcessLock::close);
      return free.isPresent() && !isOccupied();
    } catch (IOException goneOrNoFolder) {
      return false;
    }
  }

  /** Whether a child works here now. */
  boolean isOccupied() throws IOException {
    Optional<ProcessLock> free = ProcessLock.attempt(path.resolve("child.lock"));
    free.ifPresent(ProcessLock::close);
    return free.isEmpty();
  }

  /** The folder of one of the array tasks that prepare this job on a cluster. */
  JobFolder share(int index) {
    return new JobFolder(shares().resolve(Integer.toString(index)));
  }

  Path shares() {
    return path.resolve("shares");
  }

  /** There once the job has been given to a cluster. */
  Path batchScript() {
    return path.resolve("train.sbatch");
  }

  /** Where a training job keeps what it needs to go on after a stop. */
  public Path checkpoints() {
    return path.resolve("checkpoints");
  }

  /** Whether discarding the folder would lose any training. */
  public boolean holdsWork() {
    return Files.exists(checkpoints()) || Files.exists(result());
  }

  /** Whether the path is a job's folder at all. */
  public boolean exists() {
    return Files.isRegularFile(order());
  }

  /** Reads what the job is to do. */
  public JobOrder readOrder() throws IOException {
    if (!exists()) {
      throw new BadInputException(path + " is not a job's folder: it has no job.json.");
    }
    try {
      return JobJson.MAPPER.treeToValue(
          OrderMigration.apply(JobJson.MAPPER.readTree(order().toFile())), JobOrder.class);
    } catch (JsonProcessingException e) {
      throw new BadInputException(order() + " is damaged: " + e.getOriginalMessage(), e);
    }
  }

  /** Opens the file of events to add to it. */
  public EventWriter appendEvents() throws IOException {
    return new EventWriter(events());
  }

  /** Whether someone has asked the job to stop. */
  public boolean isCancelled() {
    return Files.exists(cancel());
  }

  /** Where a result is written while it is unfinished. */
  public Path scratch() {
    return path.resolve("scratch");
  }

  /** What {@link #scratch} is renamed to once it is whole. */
  public Path result() {
    return path.resolve("result");
  }

  /** Removes the folder, since it holds narratives and drafts. */
  public void discard() {
    Folders.discard(path);
  }

  void requestCancel() throws IOException {
    Files.writeString(cancel(), "");
  }

  void withdrawCancel() throws IOException {
    Files.deleteIfExists(cancel());
  }

  Path events() {
    return path.resolve("events.jsonl");
  }

  /** Holds no message, and so is safe to send. */
  public Path log() {
    return path.resolve("job.log");
  }

  /** Takes what Java, Slurm and native libraries print, which may name a file. */
  Path console() {
    return path.resolve("console.txt");
  }

  Path crashReport() {
    return path.resolve("crash.log");
  }

  Path javaOptions() {
    return path.resolve("java.options");
  }

  private Path order() {
    return path.resolve("job.json");
  }

  private Path cancel() {
    return path.resolve("cancel");
  }
}
