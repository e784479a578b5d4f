package org.preceptor.app.ui.benchmark;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.RaterQueue;
import org.preceptor.app.ui.kit.Notices;
import org.preceptor.app.ui.kit.Offer;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.workflow.benchmark.ExampleMoments;
import org.preceptor.app.workflow.benchmark.Grid;
import org.preceptor.app.workflow.benchmark.RaterProgress;
import org.preceptor.app.workflow.benchmark.SubmitWork;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.Work;
import org.preceptor.store.domain.benchmark.Assignment;
import org.preceptor.store.domain.benchmark.Roster;

/** How far the rater is through their queue, and the way to the next case of it. */
final class QueueViewModel {
  /** What a rater is to go by. */
  record Protocol(String instructions, Procedure procedure, ExampleMoments examples) {}

  private final OptionalProperty<Protocol> protocol = new OptionalProperty<>();
  private final Desk desk;
  private final RaterQueue queue;

  QueueViewModel(Desk desk) {
    this.desk = desk;
    this.queue = desk.cases().queue();
  }

  ObservableValue<Boolean> exists() {
    return queue.turns().map(turns -> !turns.isEmpty());
  }

  /** Such as "3 of 12 done". */
  ObservableValue<String> tally() {
    return queue
        .turns()
        .map(
            turns ->
                "%,d of %,d done"
                    .formatted(
                        turns.stream().filter(turn -> turn.standing().isFinished()).count(),
                        turns.size()));
  }

  /** What is asked of the rater in the open case, or how much of that is there. */
  ObservableValue<String> task() {
    return turn().map(now -> now.map(QueueViewModel::task).orElse("Not in your queue"));
  }

  ObservableValue<Boolean> canSubmit() {
    return turn().map(now -> now.filter(Grid.Turn::awaitsSubmission).isPresent());
  }

  /** Submits the open case, and goes on to the next. */
  void submit() {
    SubmitWork submitting = new SubmitWork(desk.project());
    desk.flush();
    turn()
        .getValue()
        .ifPresent(
            open ->
                desk.services()
                    .inOrder()
                    .run(
                        () -> submitting.submit(open.assignment()),
                        () -> {
                          desk.casesChanged();
                          next();
                        }));
  }

  /** It is empty while it is not being read. */
  ObservableValue<Optional<Protocol>> protocol() {
    return protocol;
  }

  void showProtocol() {
    desk.openCase()
        .subject()
        .getValue()
        .ifPresent(
            open ->
                desk.services()
                    .inOrder()
                    .call(
                        desk.project().store().assignments()::instructions,
                        text -> show(text, open.procedure())));
  }

  /** The words are shown at once, and their pictures when the videos have been read. */
  private void show(String instructions, Procedure procedure) {
    Protocol words = new Protocol(instructions, procedure, ExampleMoments.NONE);
    protocol.put(words);
    desk.services()
        .slow()
        .call(
            () -> ExampleMoments.of(desk.project(), procedure),
            examples ->
                protocol.set(
                    protocol
                        .get()
                        .map(
                            now ->
                                now.equals(words)
                                    ? new Protocol(instructions, procedure, examples)
                                    : now)));
  }

  void closeProtocol() {
    protocol.clear();
  }

  private ObservableValue<Optional<Grid.Turn>> turn() {
    return queue
        .turns()
        .flatMap(any -> desk.openCase().wanted().map(open -> open.flatMap(queue::turnOf)));
  }

  private static String task(Grid.Turn turn) {
    if (turn.standing().isFinished()) {
      return "This case is done";
    }
    return turn.standing() == RaterProgress.WAITING && turn.assignment().lanes().isEmpty()
        ? words(turn.assignment().task())
        : turn.completion().inWords();
  }

  /** Whose cases these are, when they are not the rater's; otherwise empty. */
  ObservableValue<String> addressee() {
    return Optionals.text(queue.addressee(), Author::name);
  }

  /**
   * Whose work is the open case's reference, once several people have worked on it; otherwise
   * empty.
   */
  ObservableValue<String> reference() {
    return Optionals.text(
        desk.openCase().work(),
        work ->
            new Roster(work.byPeople().stream().map(Work::author), any -> true).authors().size() > 1
                ? "Reference " + Reference.Source.of(work).inWords()
                : "");
  }

  void workAsAddressee() {
    queue
        .addressee()
        .getValue()
        .ifPresent(other -> desk.rater().set(new Author.Person(other.name())));
  }

  void next() {
    desk.afterSaving(
        () ->
            queue
                .after(desk.openCase().wanted().getValue())
                .ifPresentOrElse(desk.openCase()::open, this::sayNothingIsNext));
  }

  static String words(Assignment.Task task) {
    return switch (task) {
      case SCORES -> "Score it";
      case PHASES -> "Mark its phases";
      case BOTH -> "Mark its phases and score it";
      case REPORT -> "Score it and write a narrative";
      case ALL -> "Mark its phases, score it and write a narrative";
      case MARKS -> "Mark only the lanes";
    };
  }

  private void sayNothingIsNext() {
    List<Grid.Turn> turns = queue.turns().getValue();
    Notices notices = desk.services().notices();
    if (turns.isEmpty()) {
      notices.goodNews("No case is assigned to " + desk.rater().get().name() + ".");
    } else if (turns.stream().allMatch(turn -> turn.standing().isFinished())) {
      notices.goodNews(
          "Your queue is done. If it came in a package, send your work back.",
          new Offer("Send my work back…", () -> SendViewModel.sendBack(desk)));
    } else {
      notices.goodNews("This is the last case left in your queue.");
    }
  }
}
