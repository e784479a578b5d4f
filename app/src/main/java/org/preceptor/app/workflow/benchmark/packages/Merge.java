package org.preceptor.app.workflow.benchmark.packages;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Collectors;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Definition;
import org.preceptor.store.domain.LaneMarks;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.Work;
import org.preceptor.store.domain.benchmark.Assignment;
import org.preceptor.store.domain.benchmark.Blinding;
import org.preceptor.store.domain.history.Version;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.json.EarlierDocuments;

/** Takes packages' cases and work into the store, within one transaction, and keeps count. */
final class Merge {
  private final Map<String, Set<CaseLabel>> leftOut = new LinkedHashMap<>();
  private final Store store;
  private final Path videos;
  private final Author editor;
  private final Set<CaseId> purged;
  private Optional<String> addressee = Optional.empty();
  private int newCases;
  private int added;
  private int known;

  /** {@code videos} is where received videos lie. The {@code purged} cases are left out. */
  Merge(Store store, Path videos, Author editor, Set<CaseId> purged) {
    this.purged = purged;
    this.store = store;
    this.videos = videos;
    this.editor = editor;
  }

  void take(Manifest manifest) {
    boolean out = manifest.direction() == Manifest.Direction.OUT;
    if (!out
        && manifest.cases().stream().allMatch(each -> store.cases().find(each.id()).isEmpty())) {
      throw new BadInputException(
          "None of its cases is in this project. Merge it where they were sent from.");
    }
    Set<UUID> news =
        manifest.cases().stream()
            .flatMap(entry -> entry.work().stream())
            .filter(version -> !store.versions().knows(version))
            .map(Version::id)
            .collect(Collectors.toSet());
    for (Manifest.Entry entry : manifest.cases()) {
      Case theirs = manifest.subject(entry, videos);
      if (purged.contains(entry.id())) {
        leaveOut(
            "A case was purged from this project, and only a package of cases can bring it back"
                + " (preceptor merge --restore-purged)",
            Blinding.of(theirs));
        continue;
      }
      Optional<Case> ours =
          out ? Optional.of(admit(theirs, entry)) : store.cases().find(entry.id());
      if (ours.isEmpty()) {
        leaveOut(
            "Work by %s is on cases that this project lacks".formatted(manifest.rater().name()),
            theirs);
      } else {
        entry.work().forEach(version -> receive(version, theirs, ours.get()));
        entry
            .signed()
            .forEach(report -> store.signedReports().keep(report.receivedFor(ours.get())));
      }
    }
    store.signedReports().sealTheRest();
    if (out) {
      enqueue(manifest);
    }
    manifest.cases().stream()
        .filter(entry -> store.cases().find(entry.id()).isPresent())
        .forEach(entry -> followSubmission(entry, manifest.rater(), news));
  }

  /**
   * The package that brings a rater's latest work says whether it is submitted. One that repeats
   * that work can only submit it, so the order of merging does not matter.
   */
  private void followSubmission(Manifest.Entry entry, Author rater, Set<UUID> news) {
    List<UUID> sent = entry.work().stream().map(Version::id).toList();
    List<UUID> latest =
        store.versions().latest(entry.id()).stream()
            .filter(each -> each.work().author().is(rater))
            .map(Version::id)
            .toList();
    if (latest.stream().anyMatch(news::contains)
        || (!entry.unsubmitted() && sent.containsAll(latest))) {
      store.assignments().setSubmitted(entry.id(), rater, !entry.unsubmitted());
    }
  }

  MergeResult result() {
    return new MergeResult(
        addressee,
        newCases,
        added,
        known,
        store.versions().conflicts().size(),
        leftOut.entrySet().stream()
            .map(
                each ->
                    each.getKey()
                        + ", and was left out: "
                        + CaseLabel.some(List.copyOf(each.getValue()))
                        + ".")
            .toList());
  }

  /** Whether a case's videos, if any, came in a package. Any others are never replaced. */
  static boolean wasReceived(Case subject, Path videos) {
    return subject.parts().stream().allMatch(part -> part.path().startsWith(videos));
  }

  private void enqueue(Manifest manifest) {
    addressee = Optional.of(manifest.rater().name());
    store
        .assignments()
        .add(
            manifest.cases().stream()
                .filter(each -> !purged.contains(each.id()))
                .flatMap(
                    each ->
                        each
                            .task()
                            .map(
                                task ->
                                    new Assignment(each.id(), manifest.rater(), task, each.lanes()))
                            .stream())
                .toList());
    manifest.instructions().ifPresent(store.assignments()::setInstructions);
    if (manifest.blind()) {
      store.assignments().setBlind(true);
    }
  }

  private Case admit(Case theirs, Manifest.Entry entry) {
    Optional<Case> updated =
        store.cases().find(theirs.id()).map(ours -> updated(named(ours, theirs), theirs, entry));
    Case subject = updated.orElseGet(() -> fresh(theirs));
    if (updated.isPresent()) {
      store.work().revise(subject, List.of(), editor);
    } else {
      store.cases().save(subject, editor);
    }
    Redaction all = store.teaching().redaction(subject.id()).plus(entry.redaction());
    store.teaching().save(subject.id(), all, editor);
    return subject;
  }

  private Case fresh(Case theirs) {
    newCases++;
    return theirs.withLabel(freeLabel(theirs));
  }

  /** Recorders reuse names, so another case may have its label. */
  private CaseLabel freeLabel(Case theirs) {
    return store.cases().find(theirs.label()).isEmpty()
        ? theirs.label()
        : new CaseLabel(theirs.label() + " " + Blinding.code(theirs.id()));
  }

  /** A case that came under its code takes its names from a package that has them. */
  private Case named(Case ours, Case theirs) {
    CaseLabel code = Blinding.code(ours.id());
    return ours.label().equals(code) && !theirs.label().equals(code)
        ? ours.withLabel(freeLabel(theirs)).withDetails(ours.details().over(theirs.details()))
        : ours;
  }

  /** A known case takes enclosed videos, and any newer version that its work fits. */
  private Case updated(Case ours, Case theirs, Manifest.Entry entry) {
    boolean delivered = entry.videos().stream().anyMatch(Manifest.Video::enclosed);
    Case subject = delivered && wasReceived(ours, videos) ? ours.withParts(theirs.parts()) : ours;
    CaseWork work = store.work().byPeopleOn(ours.id());
    if (work.byPeople().stream().allMatch(each -> fits(each, theirs.procedure()))) {
      subject = newer(subject, theirs.procedure(), work.isLabelled());
    }
    return newer(subject, theirs.rubric(), work.isScored());
  }

  private Case newer(Case subject, Definition offered, boolean begun) {
    Definition own = offered.counterpartIn(subject);
    if (!own.id().equals(offered.id()) || own.version() >= offered.version()) {
      return subject;
    }
    if (begun && !own.poolsWith(offered)) {
      leaveOut(
          "%s does not fit the work done here (open the package as a new project to rate under it)"
              .formatted(offered.title()),
          subject);
      return subject;
    }
    return offered.governing(subject);
  }

  private void receive(Version version, Case theirs, Case ours) {
    Work work = version.work();
    // A lane that an upgrade left empty is nobody's work, and is not counted as any.
    int pieces =
        work instanceof LaneMarks lane
                && lane.marks().isEmpty()
                && EarlierDocuments.isPart(version.id())
            ? 0
            : 1;
    if (store.versions().knows(version)) {
      known += pieces;
      return;
    }
    theirs.check(work);
    for (Definition from : List.of(theirs.rubric(), theirs.procedure())) {
      Definition to = from.counterpartIn(ours);
      Optional<Work> fitting =
          (restsOn(work, from) ? carried(work, from, to) : Optional.of(work))
              .filter(each -> to instanceof Rubric || fits(each, ours.procedure()));
      if (fitting.isEmpty()) {
        leaveOut(
            "Work by %s follows %s, which cannot be pooled with %s"
                .formatted(work.author().name(), from.title(), to.title()),
            ours);
        return;
      }
      work = fitting.get();
    }
    store.versions().receive(version.with(work, version.editor()));
    added += pieces;
  }

  /** Marks name no phase, so they go wherever the lanes have their labels. */
  private static boolean restsOn(Work work, Definition definition) {
    if (work instanceof Assessment scored) {
      return definition instanceof Rubric || !scored.debrief().autonomy().phases().isEmpty();
    }
    return work instanceof LaneMarks lane
        ? definition instanceof Rubric && lane.marks().namesItems()
        : definition instanceof Procedure;
  }

  private static boolean fits(Work work, Procedure procedure) {
    return work instanceof LaneMarks lane
        ? procedure.fits(lane.marks())
        : !(work instanceof Assessment scored) || procedure.fits(scored.debrief());
  }

  /** Work under an older version goes the way that the project's own work was carried. */
  private Optional<Work> carried(Work work, Definition from, Definition to) {
    if (from.poolsWith(to)) {
      return Optional.of(work);
    }
    return store.definitions().relabellings(to).stream()
        .filter(step -> step.from().poolsWith(from) && step.to().version() > from.version())
        .flatMap(step -> carried(step.apply(work), step.to(), to).stream())
        .findFirst();
  }

  private void leaveOut(String reason, Case subject) {
    leftOut.computeIfAbsent(reason, any -> new TreeSet<>()).add(subject.label());
  }
}
