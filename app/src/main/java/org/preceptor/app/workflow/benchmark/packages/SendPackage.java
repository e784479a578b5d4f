package org.preceptor.app.workflow.benchmark.packages;

import static java.util.stream.Collectors.toMap;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.teach.redact.RedactedVideos;
import org.preceptor.inference.api.Monitor;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Work;
import org.preceptor.store.domain.benchmark.Assignment;
import org.preceptor.store.domain.benchmark.Blinding;
import org.preceptor.store.domain.history.Version;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.text.Plural;

/** Writes a package: of cases for a rater, or of a rater's work to go back. */
public final class SendPackage {
  /** What every package's name ends in. */
  public static final String ENDING = PackageFile.ENDING;

  private final Project project;
  private final Store store;

  /**
   * Cases for a rater. The package is blind if the project is, and can then enclose only {@link
   * PackageExtra#VIDEOS}.
   *
   * @param cases the rater's queue, if none are named
   */
  public record Request(
      Author.Person rater,
      Optional<List<Case>> cases,
      Set<PackageExtra> enclosures,
      Destination file) {
    boolean wants(PackageExtra enclosure) {
      return enclosures.contains(enclosure);
    }

    boolean enclosesVideos() {
      return wants(PackageExtra.VIDEOS) || wants(PackageExtra.ORIGINALS);
    }
  }

  /** What was written. */
  public record Sent(Path file, int cases, boolean blind) {
    public String inWords() {
      return "Saved %s as %s%s.".formatted(Plural.of(cases, "case"), file, blind ? ", blind" : "");
    }
  }

  public SendPackage(Project project) {
    this.project = project;
    this.store = project.store();
  }

  /** A name for the file that is safe on every platform. */
  public static String fileName(String prefix, Author rater) {
    return prefix + "-" + CaseLabel.from(rater.name()) + ENDING;
  }

  public Sent toRater(Request request, Monitor monitor) {
    check(request);
    boolean blind = store.assignments().isBlind();
    Map<CaseId, Assignment> queue = queue(request.rater);
    List<Case> cases = cases(request);
    RedactedVideos videos = new RedactedVideos(project);
    request.file.make(
        draft -> {
          try (PackageDraft packing = new PackageDraft(project, request.file.scratch())) {
            for (int i = 0; i < cases.size(); i++) {
              Case subject = cases.get(i);
              double done = i;
              Monitor part =
                  (activity, share) ->
                      monitor.progress("Preparing videos", (done + share) / cases.size());
              Redaction redaction =
                  request.enclosesVideos()
                      ? videos.hidden(subject, part.part(0, 0))
                      : videos.hiddenSoFar(subject);
              packing.add(
                  request.wants(PackageExtra.NAMES) ? subject : Blinding.of(subject),
                  videos(subject, redaction, request, packing, part),
                  redaction,
                  Optional.of(
                      queue.getOrDefault(
                          subject.id(),
                          new Assignment(
                              subject.id(), request.rater, Assignment.Task.BOTH, List.of()))),
                  work(subject, request, blind));
            }
            packing.write(draft, Manifest.Direction.OUT, request.rater, blind, monitor);
          }
        });
    return new Sent(request.file.path(), cases.size(), blind);
  }

  /** The video that a package would enclose, which is best screened with the encoder first. */
  public List<Clip> footage(Request request) {
    check(request);
    return request.enclosesVideos() ? footage(cases(request)) : List.of();
  }

  /** The video of a rater's queue. */
  public List<Clip> footage(Author.Person rater) {
    Set<CaseId> queue = queue(rater).keySet();
    return footage(store.cases().all().stream().filter(each -> queue.contains(each.id())).toList());
  }

  private static List<Clip> footage(List<Case> cases) {
    return cases.stream().filter(Case::hasVideo).map(Clip::whole).toList();
  }

  /** All of a rater's tracks, assessments and marks, and nothing else about their cases. */
  public Sent back(Author.Person rater, Destination file) {
    requireEnding(file);
    Map<CaseId, Assignment> queue = queue(rater);
    int cases = 0;
    try (PackageDraft packing = new PackageDraft(project, file.scratch())) {
      for (CaseWork work : store.work().byPeople()) {
        // A lane that has been emptied must go back too.
        if (Stream.concat(
                work.ratings().stream().map(Work::author),
                work.marks().stream().map(AuthoredMarks::author))
            .anyMatch(rater::is)) {
          List<Version> own =
              store.versions().latest(work.subject().id()).stream()
                  .filter(each -> each.work().author().is(rater))
                  .toList();
          packing.add(
              Blinding.of(work.subject()),
              List.of(),
              Redaction.NONE,
              Optional.ofNullable(queue.get(work.subject().id())),
              own);
          cases++;
        }
      }
      if (cases == 0) {
        throw new BadInputException(
            "This project has no work by " + rater.name() + " to send back.");
      }
      file.make(
          draft ->
              packing.write(draft, Manifest.Direction.BACK, rater, false, (activity, share) -> {}));
    }
    return new Sent(file.path(), cases, false);
  }

  private Map<CaseId, Assignment> queue(Author.Person rater) {
    Map<CaseId, Assignment> queue = new LinkedHashMap<>();
    store.assignments().all().stream()
        .filter(each -> each.rater().is(rater))
        .forEach(each -> queue.put(each.caseId(), each));
    return queue;
  }

  /** Those in the queue, in its order, and then any others by their codes, which say nothing. */
  private List<Case> cases(Request request) {
    List<CaseId> queue = List.copyOf(queue(request.rater).keySet());
    Map<CaseId, Integer> places =
        IntStream.range(0, queue.size()).boxed().collect(toMap(queue::get, i -> i));
    List<Case> cases =
        request.cases.orElseGet(
            () ->
                store.cases().all().stream()
                    .filter(each -> places.containsKey(each.id()))
                    .toList());
    if (cases.isEmpty()) {
      throw new BadInputException(
          "No case is assigned to " + request.rater.name() + ". Assign some first.");
    }
    return cases.stream()
        .sorted(
            Comparator.comparingInt((Case each) -> places.getOrDefault(each.id(), queue.size()))
                .thenComparing(each -> each.id().value()))
        .toList();
  }

  private static List<Manifest.Video> videos(
      Case subject, Redaction redaction, Request request, PackageDraft packing, Monitor monitor) {
    if (!subject.hasVideo() || !request.enclosesVideos()) {
      return subject.parts().stream().map(part -> Manifest.Video.of(part, false)).toList();
    }
    return request.wants(PackageExtra.ORIGINALS) && redaction.equals(Redaction.NONE)
        ? packing.encloseOriginals(subject)
        : packing.encloseRedacted(subject, monitor);
  }

  private List<Version> work(Case subject, Request request, boolean blind) {
    List<Version> all = store.versions().latest(subject.id());
    if (request.wants(PackageExtra.OTHER_RATERS)) {
      return all;
    }
    // Somebody else may have saved the last revision of it, and is not to be named.
    return all.stream()
        .filter(each -> each.work().author().is(request.rater))
        .filter(each -> !blind || Blinding.maySend(each.work(), request.rater))
        .map(each -> each.with(each.work(), request.rater))
        .toList();
  }

  private void check(Request request) {
    requireEnding(request.file);
    if (store.assignments().isBlind()
        && request.enclosures.stream().anyMatch(each -> each != PackageExtra.VIDEOS)) {
      throw new BadInputException(
          "A blind package holds no names, original videos or other raters' work. Turn blind mode"
              + " off to send those.");
    }
  }

  private static void requireEnding(Destination file) {
    if (!MergePackages.isPackage(file.path())) {
      throw new BadInputException(
          "A package's name ends in %s, which %s does not.".formatted(ENDING, file.path()));
    }
  }
}
