package org.preceptor.app.workflow.exchange;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Track;
import org.preceptor.store.exchange.PhaseFormats;
import org.preceptor.store.exchange.PhaseWriter;
import org.preceptor.store.text.AtomicFile;

/** Writes one author's tracks as files. */
public final class ExportPhases {
  private final Project project;

  /**
   * What to export.
   *
   * @param author a rater's or a model's name
   * @param cases a list of cases, when it is not to be all that the author has worked on
   * @param fps the rate that frame numbers count in, when it is not the video's
   */
  public record Request(
      String author, String format, Path folder, Optional<String> cases, Optional<Double> fps) {}

  public ExportPhases(Project project) {
    this.project = project;
  }

  /** Returns the files. All are composed before any is written, so a refusal leaves none. */
  public List<Path> run(Request request) {
    PhaseWriter writer = PhaseFormats.writer(request.format());
    FrameClocks clocks = new FrameClocks(project.store().cases(), request.fps());
    List<Path> written = new ArrayList<>();
    writer
        .write(tracks(request), clocks)
        .forEach(
            (name, text) -> {
              Path file = request.folder().resolve(name);
              AtomicFile.write(file, text);
              written.add(file);
            });
    return written;
  }

  private SortedMap<CaseLabel, Track> tracks(Request request) {
    SortedMap<CaseLabel, Track> tracks = new TreeMap<>();
    Set<String> authors = new TreeSet<>();
    Set<String> kinds = new HashSet<>();
    for (Case subject :
        request.cases().map(project::select).orElseGet(project.store().cases()::all)) {
      for (AuthoredTrack each : project.store().work().on(subject.id()).allTracks()) {
        authors.add(each.author().name());
        if (Names.key(each.author().name()).equals(Names.key(request.author()))
            && !each.track().isEmpty()) {
          tracks.put(subject.label(), each.track());
          kinds.add(each.author().kind());
        }
      }
      if (request.cases().isPresent() && !tracks.containsKey(subject.label())) {
        throw new BadInputException(
            "%s has no phases by \"%s\". Nothing was exported."
                .formatted(subject.label(), request.author()));
      }
    }
    if (tracks.isEmpty()) {
      throw new BadInputException(
          "No case has phases by \"%s\".".formatted(request.author())
              + (authors.isEmpty() ? "" : " The authors are: " + String.join(", ", authors) + "."));
    }
    if (kinds.size() > 1) {
      throw new BadInputException(
          "\"%s\" names both a rater and a model, whose phases must not be mixed. Nothing was exported."
              .formatted(request.author()));
    }
    return tracks;
  }
}
