package org.preceptor.app.workflow.cases;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.exchange.VideoNames;
import org.preceptor.store.text.InputFiles;

/**
 * Decides which case a recording belongs to: a new one, one that waits for it, or one that has it.
 */
final class CaseMatcher {
  private static final Time SLACK = Time.ofSeconds(2);

  private final Project project;
  private final Store store;
  private final AddVideos.Listener listener;
  private final AddVideos.Request request;
  private final Optional<CaseLabel> wanted;
  private final Optional<Procedure> procedure;
  private final Author editor;
  private final Consumer<String> notes;

  CaseMatcher(
      Project project,
      AddVideos.Request request,
      Author editor,
      Consumer<String> notes,
      AddVideos.Listener listener) {
    this.project = project;
    this.listener = listener;
    this.store = project.store();
    this.request = request;
    this.wanted = request.id().map(CaseLabel::new);
    this.procedure = request.procedure();
    this.editor = editor;
    this.notes = notes;
  }

  /** The case that gained these parts, unless the project already had them. */
  Optional<Case> admit(List<VideoPart> parts) {
    if (fingerprints(parts).stream().distinct().count() < parts.size()) {
      throw new BadInputException("Two of the parts are the same video.");
    }
    // Copied before the transaction, which would otherwise keep every rater from saving.
    try (VideoCopies copies = new VideoCopies(project, listener)) {
      boolean fresh =
          parts.stream().allMatch(part -> store.cases().findByVideo(part.fingerprint()).isEmpty());
      Optional<Case> admitted =
          admit(parts, request.copy() && fresh ? parts.stream().map(copies::copy).toList() : parts);
      copies.keep();
      return admitted;
    }
  }

  /** The case is named after {@code parts}, and plays {@code kept}, which may be their copies. */
  private Optional<Case> admit(List<VideoPart> parts, List<VideoPart> kept) {
    return store.inTransaction(
        () -> {
          for (VideoPart part : parts) {
            Optional<Case> holder = store.cases().findByVideo(part.fingerprint());
            if (holder.isPresent()) {
              recognise(holder.get(), part, parts);
              return Optional.empty();
            }
          }
          Case subject = described(home(parts.get(0)).withParts(kept));
          if (store.cases().find(subject.id()).isPresent()) {
            store.work().revise(subject, List.of(), editor);
          } else {
            store.cases().save(subject, editor);
          }
          warnOfOverrun(subject);
          return Optional.of(subject);
        });
  }

  /** Adding a video again is harmless, and is how a video that has moved is found. */
  private void recognise(Case holder, VideoPart part, List<VideoPart> parts) {
    boolean whole = parts.size() == 1 || fingerprints(holder.parts()).equals(fingerprints(parts));
    String already = "%s is already in the project, as %s.".formatted(name(part), holder.label());
    if (!whole || wanted.filter(label -> !label.key().equals(holder.label().key())).isPresent()) {
      throw new BadInputException(already);
    }
    List<VideoPart> located = holder.parts().stream().map(old -> located(old, parts)).toList();
    if (located.equals(holder.parts())) {
      notes.accept(already);
    } else {
      store.cases().save(holder.withParts(located), editor);
      notes.accept(
          "The missing video of %s was found at %s.".formatted(holder.label(), part.path()));
    }
  }

  private static VideoPart located(VideoPart old, List<VideoPart> offered) {
    return offered.stream()
        .filter(
            each -> each.fingerprint().equals(old.fingerprint()) && !RelinkVideos.isInPlace(old))
        .findFirst()
        .orElse(old);
  }

  private Case home(VideoPart first) {
    CaseLabel label = wanted.orElseGet(() -> CaseLabel.from(VideoNames.stem(name(first))));
    Optional<Case> namesake = store.cases().find(label);
    if (namesake.isEmpty()) {
      return create(label);
    }
    if (!namesake.get().hasVideo()) {
      // Its labels keep the version that they were imported under.
      Case waiting = namesake.get();
      return procedure
          .filter(other -> !other.id().equals(waiting.procedure().id()))
          .map(waiting::withProcedure)
          .orElse(waiting);
    }
    if (wanted.isPresent()) {
      throw new BadInputException(
          "%s was not added: the case %s already has another video.".formatted(name(first), label));
    }
    // Recorders start again at VID001 on every card.
    CaseLabel free =
        Stream.iterate(2, n -> n + 1)
            .map(n -> new CaseLabel(label + "-" + n))
            .filter(each -> store.cases().find(each).isEmpty())
            .findFirst()
            .orElseThrow();
    notes.accept(
        "Another video is already called %s, so %s is %s.".formatted(label, first.path(), free));
    return create(free);
  }

  private Case create(CaseLabel label) {
    return Case.create(
        label,
        procedure.orElseGet(store.settings()::defaultProcedure),
        request.rubric().orElseGet(store.settings()::defaultRubric));
  }

  private Case described(Case subject) {
    return subject.withDetails(request.details().over(subject.details()));
  }

  private void warnOfOverrun(Case subject) {
    CaseWork work = store.work().byPeopleOn(subject.id());
    work.tracks()
        .forEach(each -> warnOfOverrun(subject, "phases", each.author(), each.track().end()));
    work.marks()
        .forEach(each -> warnOfOverrun(subject, "marks", each.author(), each.marks().end()));
  }

  private void warnOfOverrun(Case subject, String things, Author author, Time end) {
    if (end.isAfter(subject.duration().plus(SLACK))) {
      notes.accept(
          "The %s of %s by %s run to %s, but its video ends at %s. If they were imported at the wrong frame rate (--fps), import them again."
              .formatted(
                  things, subject.label(), author.name(), end.clock(), subject.duration().clock()));
    }
  }

  private static List<String> fingerprints(List<VideoPart> parts) {
    return parts.stream().map(VideoPart::fingerprint).toList();
  }

  private static String name(VideoPart part) {
    return InputFiles.name(part.path());
  }
}
