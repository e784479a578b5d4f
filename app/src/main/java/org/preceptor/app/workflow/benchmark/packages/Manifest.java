package org.preceptor.app.workflow.benchmark.packages;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.preceptor.app.video.VideoFile;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseDetails;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.benchmark.Assignment;
import org.preceptor.store.domain.history.SignedReport;
import org.preceptor.store.domain.history.Version;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.exchange.VideoNames;
import org.preceptor.store.text.InputFiles;

/**
 * All that a package holds, but for the videos' bytes.
 *
 * @param rater whom it goes to, or comes from
 * @param cases in the order of the rater's queue
 */
record Manifest(
    int format,
    Direction direction,
    Author.Person rater,
    boolean blind,
    Optional<String> instructions,
    List<Procedure> procedures,
    List<Rubric> rubrics,
    List<Entry> cases) {
  static final int FORMAT = 3;

  /** The first format in which each lane is a piece of work. */
  static final int WITH_LANES = 3;

  enum Direction {
    /** Cases to be rated. */
    OUT,
    /** One rater's work on cases that the receiver has. */
    BACK
  }

  /** A case. Its procedure and rubric are given by their places in the manifest's lists. */
  record Entry(
      CaseId id,
      CaseLabel label,
      int procedure,
      int rubric,
      CaseDetails details,
      boolean synthetic,
      List<Video> videos,
      Redaction redaction,
      Optional<Assignment.Task> task,
      List<String> lanes,
      boolean unsubmitted,
      List<Version> work,
      List<SignedReport> signed) {
    Entry {

      if (!work.stream().map(Version::caseId).allMatch(id::equals)
          || !signed.stream().allMatch(each -> each.work().subject().id().equals(id))) {
        throw new IllegalArgumentException("A case holds only its own work");
      }
    }
  }

  /** A video part, known by its content. Its own name may be a patient's, and never travels. */
  record Video(
      String fingerprint,
      String ending,
      Time duration,
      int frameCount,
      int width,
      int height,
      boolean enclosed) {
    Video {
      if (!fingerprint.matches("[0-9a-f]{64}")
          || !ending.matches("[a-z0-9]{1,4}")
          || !VideoNames.isVideo("a." + ending)) {
        throw new IllegalArgumentException("Not a video's fingerprint and ending");
      }
      if (duration.equals(Time.ZERO)
          || duration.isAfter(VideoFile.LONGEST)
          || IntStream.of(frameCount, width, height).anyMatch(n -> n < 1)) {
        throw new IllegalArgumentException("A video has a length and a size");
      }
    }

    static Video of(VideoPart part, boolean enclosed) {
      String name = InputFiles.name(part.path()).toLowerCase(Locale.ROOT);
      return new Video(
          part.fingerprint(),
          VideoNames.isVideo(name) ? name.substring(name.lastIndexOf('.') + 1) : "mp4",
          part.duration(),
          part.frameCount(),
          part.width(),
          part.height(),
          enclosed);
    }

    /** Safe as a file's name, since it is made of checked digits and letters. */
    String fileName() {
      return fingerprint + "." + ending;
    }

    VideoPart in(Path folder) {
      return new VideoPart(
          folder.resolve(fileName()), fingerprint, duration, frameCount, width, height);
    }
  }

  Manifest {
    procedures = procedures.stream().map(Definitions::withBuiltInLanes).toList();
    if (cases.isEmpty() || cases.stream().map(Entry::id).distinct().count() < cases.size()) {
      throw new IllegalArgumentException("A package has at least one case, and each once");
    }
    for (Entry each : cases) {
      Objects.checkIndex(each.procedure, procedures.size());
      Objects.checkIndex(each.rubric, rubrics.size());
    }
  }

  /** The case as its sender has it, with its videos as they would lie in a folder. */
  Case subject(Entry entry, Path videos) {
    return new Case(
        entry.id,
        entry.label,
        procedures.get(entry.procedure),
        rubrics.get(entry.rubric),
        entry.details,
        entry.synthetic,
        entry.videos.stream().map(video -> video.in(videos)).toList());
  }
}
