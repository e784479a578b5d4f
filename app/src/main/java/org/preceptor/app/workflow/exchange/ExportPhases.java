package org.preceptor.app.workflow.exchange;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.WorkStore;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Names;
import org.preceptor.store.exchange.writers.ExportedTrack;
import org.preceptor.store.exchange.writers.PhaseWriter;
import org.preceptor.store.exchange.writers.PhaseWriters;

/** Writes one author's tracks as files. */
public final class ExportPhases {
  private static final String WHOLE_CASE = " (whole case)";

  private final Project project;

  /**
   * What to export.
   *
   * @param author a rater's or a model's name. A model's gives its latest run, unless it is
   *     followed by "(online)" or "(whole case)".
   * @param cases a list of cases, when it is not to be all that the author has worked on
   * @param fps the rate that frame numbers count in, when it is not the video's
   */
  public record Request(
      String author,
      String format,
      Destination folder,
      Optional<String> cases,
      Optional<Double> fps) {
    /** Refuses a case that was asked for by name, in which the author has no {@code work}. */
    void refuseIfListed(Case subject, String work) {
      if (cases.isPresent()) {
        throw new BadInputException(
            "%s has no %s by \"%s\". Nothing was exported."
                .formatted(subject.label(), work, author));
      }
    }

    /** Refuses unless those {@code found} under the name, among {@code all}, are of one kind. */
    void requireOneKind(Collection<Author> found, Set<String> all, String work) {
      if (found.isEmpty()) {
        throw new BadInputException(
            "No case has %s by \"%s\".".formatted(work, author)
                + (all.isEmpty() ? "" : " The authors are: " + String.join(", ", all) + "."));
      }
      if (found.stream().map(Author::kind).distinct().count() > 1) {
        throw new BadInputException(
            "\"%s\" names both a rater and a model, whose %s must not be mixed. Nothing was exported."
                .formatted(author, work));
      }
    }
  }

  /**
   * What was written.
   *
   * @param notes a sentence for each thing that the user should check
   */
  public record Result(List<Path> files, List<String> notes) {}

  public ExportPhases(Project project) {
    this.project = project;
  }

  /** All files are composed before any is written, so a refusal leaves none. */
  public Result run(Request request) {
    PhaseWriter writer = PhaseWriters.named(request.format());
    FrameClocks clocks = new FrameClocks(project.store().cases(), request.fps());

    Set<Author> found = new LinkedHashSet<>();
    List<Path> written =
        request.folder().writeEach(writer.write(tracks(request, found), clocks), bytes -> bytes);
    boolean mixed =
        found.stream().anyMatch(ExportPhases::ranOnline)
            && !found.stream().allMatch(ExportPhases::ranOnline);
    String note =
        "The latest run was online in some cases and not in others. To get one kind, add \" (online)\" or \"%s\" to the name."
            .formatted(WHOLE_CASE);
    return new Result(written, mixed ? List.of(note) : List.of());
  }

  /** The names of all who have phases to export: people, and then models. */
  public List<String> authors() {
    WorkStore work = project.store().work();
    return Stream.concat(work.byPeople().stream(), work.analysed().stream().map(work::on))
        .flatMap(each -> each.allTracks().stream())
        .filter(each -> !each.track().isEmpty())
        .map(each -> each.author().name())
        .distinct()
        .toList();
  }

  private List<ExportedTrack> tracks(Request request, Set<Author> found) {
    SortedMap<CaseLabel, ExportedTrack> tracks = new TreeMap<>();
    Set<String> authors = new TreeSet<>();

    for (Case subject : project.selectOrAll(request.cases())) {
      Set<String> kinds = new HashSet<>();
      for (AuthoredTrack each : project.store().work().on(subject.id()).allTracks()) {
        authors.add(each.author().name());
        // A model's runs come newest first, so the first of a kind is its latest.
        if (answersTo(each.author(), request.author())
            && !each.track().isEmpty()
            && kinds.add(each.author().kind())) {
          tracks.put(subject.label(), new ExportedTrack(subject, each.author(), each.track()));
          found.add(each.author());
        }
      }
      if (!tracks.containsKey(subject.label())) {
        request.refuseIfListed(subject, "phases");
      }
    }
    request.requireOneKind(found, authors, "phases");
    return List.copyOf(tracks.values());
  }

  static boolean answersTo(Author author, String wanted) {
    List<String> names = new ArrayList<>(List.of(author.name()));
    if (author instanceof Author.Model model) {
      names.add(model.ranOnline() ? model.plainName() : model.name() + WHOLE_CASE);
    }
    return names.stream().map(Names::key).anyMatch(Names.key(wanted)::equals);
  }

  private static boolean ranOnline(Author author) {
    return author instanceof Author.Model model && model.ranOnline();
  }
}
