package org.preceptor.app.workflow.cases;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.preceptor.app.video.IndexCache;
import org.preceptor.app.video.VideoFile;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseDetails;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.exchange.VideoNames;
import org.preceptor.store.text.InputFiles;

/** Makes cases of video files. A bad file is reported, and does not hold up the good ones. */
public final class AddVideos {
  private final Project project;
  private final Author editor;

  /**
   * What to add.
   *
   * @param paths videos, and folders to search for them
   * @param id the case's id, when it is not to be the file's stem
   * @param parts whether the files are one recording, in the order given
   * @param procedure when it is not to be the project's default
   * @param rubric that of new cases, when it is not to be the project's default
   * @param copy whether to copy the videos into the project
   */
  public record Request(
      List<Path> paths,
      Optional<String> id,
      boolean parts,
      CaseDetails details,
      Optional<Procedure> procedure,
      Optional<Rubric> rubric,
      boolean copy) {
    public Request {
      paths = List.copyOf(paths);
    }
  }

  /**
   * What came of it.
   *
   * @param added the cases that were made, or that gained their video
   * @param notes a sentence for each thing worth knowing, such as a duplicate that was passed over
   * @param problems a sentence for each file that could not be added
   */
  public record Result(List<Case> added, List<String> notes, List<String> problems) {}

  /** Is told of each file before it is read. */
  public interface Listener {
    void reading(Path file, int done, int total);

    /** Is told now and again while a long file is read, with the share that is done. */
    default void readSoFar(Path file, double fraction) {}

    /** Is told again and again while a file is copied, with the share that is done. */
    default void copying(Path file, double fraction) {}
  }

  public AddVideos(Project project, Author editor) {
    this.project = project;
    this.editor = editor;
  }

  /** Whether a video has the name that copying it into a project gives. */
  public static boolean isCopy(VideoPart part) {
    return VideoNames.stem(InputFiles.name(part.path())).endsWith(VideoCopies.suffix(part));
  }

  public Result add(Request request, Listener listener) {
    List<String> notes = new ArrayList<>();
    List<String> problems = new ArrayList<>();
    CaseMatcher admission = new CaseMatcher(project, request, editor, notes::add, listener);
    List<Path> files = new ArrayList<>();
    for (Path path : request.paths()) {
      attempt(problems, () -> files.addAll(InputFiles.under(path, VideoNames::isVideo, "videos")));
    }
    if (request.id().isPresent() && !request.parts() && files.size() > 1) {
      throw new BadInputException(
          "--id names one case, but there are %d videos. Add --parts if they are one recording."
              .formatted(files.size()));
    }
    List<Case> added = new ArrayList<>();
    List<VideoPart> parts = new ArrayList<>();
    for (int done = 0; done < files.size(); done++) {
      Path file = files.get(done);
      listener.reading(file, done, files.size());
      attempt(
          problems,
          () -> {
            VideoPart video = read(file, notes, listener);
            if (request.parts() && files.size() > 1) {
              parts.add(video);
            } else {
              admission.admit(List.of(video)).ifPresent(added::add);
            }
          });
    }
    if (!parts.isEmpty() && !problems.isEmpty()) {
      // Without one of its parts, every later time on the case's clock would be wrong.
      problems.add("The other parts were not added, since a recording needs all of them.");
    } else if (!parts.isEmpty()) {
      attempt(problems, () -> admission.admit(parts).ifPresent(added::add));
    }
    return new Result(List.copyOf(added), List.copyOf(notes), List.copyOf(problems));
  }

  private VideoPart read(Path file, List<String> notes, Listener listener) {
    VideoFile video =
        new IndexCache(project.cache()).open(file, fraction -> listener.readSoFar(file, fraction));
    video.warning().ifPresent(notes::add);
    return video.asPart();
  }

  private static void attempt(List<String> problems, Runnable step) {
    try {
      step.run();
    } catch (BadInputException e) {
      problems.add(String.valueOf(e.getMessage()));
    }
  }
}
