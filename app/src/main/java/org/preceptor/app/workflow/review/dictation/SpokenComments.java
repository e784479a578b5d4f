package org.preceptor.app.workflow.review.dictation;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.preceptor.app.video.Fingerprints;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.Utterance;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneMarks;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.text.InputFiles;
import org.preceptor.store.text.Plural;

/** Makes the speech in a file one rater's comments on a case, as an import that can be undone. */
public final class SpokenComments {
  private final Store store;
  private final Case subject;
  private final Author.Person rater;

  /**
   * Ready to be given the speech.
   *
   * @throws BadInputException if the rater has signed the case
   */
  public SpokenComments(Project project, Case subject, Author.Person rater) {
    this.store = project.store();
    this.subject = subject;
    this.rater = rater;
    requireUnsigned();
  }

  /**
   * Adds them to the rater's own, and says what it did. A sound starts with the case, unless it is
   * one of the case's videos.
   */
  public List<String> add(Path sound, List<Utterance> said) {
    Time start = startOf(Fingerprints.of(sound));
    List<Comment> comments = said.stream().map(each -> comment(each, start)).toList();
    int added =
        store
            .imports()
            .record(
                "Comments by %s from %s".formatted(rater.name(), InputFiles.name(sound)),
                () -> {
                  requireUnsigned();
                  LaneMarks before = store.work().lane(subject.id(), rater, Lane.COMMENTS);
                  MarkSet after = before.marks().plus(MarkSet.EMPTY.withComments(comments));
                  store.work().save(subject.id(), before.with(after));
                  return after.marks().size() - before.marks().marks().size();
                });
    String done =
        "Added %s by %s to %s."
            .formatted(Plural.of(added, "comment"), rater.name(), subject.label());
    return said.stream().anyMatch(each -> isTooLate(start.plus(Time.ofSeconds(each.start()))))
        ? List.of(
            done,
            "What is said after its video ends, at %s, is on its last frame."
                .formatted(subject.duration().clock()))
        : List.of(done);
  }

  private Time startOf(String fingerprint) {
    List<VideoPart> earlier =
        subject.parts().stream()
            .takeWhile(part -> !part.fingerprint().equals(fingerprint))
            .toList();
    return earlier.equals(subject.parts()) ? Time.ZERO : subject.withParts(earlier).duration();
  }

  private Comment comment(Utterance said, Time start) {
    Time from = start.plus(Time.ofSeconds(said.start()));
    Time to = start.plus(Time.ofSeconds(said.end()));
    if (isTooLate(from)) {
      return Comment.at(subject.duration().minus(new Time(1)), Comment.Kind.NOTE, said.text());
    }
    Optional<Time> end =
        Optional.of(isTooLate(to) ? subject.duration() : to).filter(until -> until.isAfter(from));
    return new Comment(from, end, Comment.Kind.NOTE, Optional.empty(), said.text());
  }

  private boolean isTooLate(Time time) {
    return subject.hasVideo() && !time.isBefore(subject.duration());
  }

  private void requireUnsigned() {
    if (store
        .work()
        .byPeopleOn(subject.id())
        .assessmentBy(rater)
        .filter(Assessment::isSigned)
        .isPresent()) {
      throw new BadInputException(
          "%s has signed %s, so no comments were added. They can choose Amend first."
              .formatted(rater.name(), subject.label()));
    }
  }
}
