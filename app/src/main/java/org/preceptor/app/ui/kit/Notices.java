package org.preceptor.app.ui.kit;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.preceptor.store.domain.BadInputException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The notices on show, oldest first. */
public final class Notices {
  private static final Logger LOG = LoggerFactory.getLogger(Notices.class);
  private static final int MOST_SHOWN = 3;

  private final ObservableList<Notice> shown = FXCollections.observableArrayList();
  private final ObservableList<Notice> readOnly = FXCollections.unmodifiableObservableList(shown);

  private UnaryOperator<String> wording = WindowWords::of;

  /** Passes every later problem's sentences through a rule, such as one that takes names out. */
  public void rewordWith(UnaryOperator<String> rule) {
    wording = sentence -> rule.apply(WindowWords.of(sentence));
  }

  public ObservableList<Notice> shown() {
    return readOnly;
  }

  public void goodNews(String sentence) {
    show(new Notice(Notice.Tone.GOOD_NEWS, List.of(sentence), Optional.empty()));
  }

  public void goodNews(String sentence, Offer next) {
    show(new Notice(Notice.Tone.GOOD_NEWS, List.of(sentence), Optional.of(next)));
  }

  public void problem(String sentence) {
    problems(List.of(sentence));
  }

  public void problem(String sentence, Offer next) {
    show(new Notice(Notice.Tone.PROBLEM, List.of(wording.apply(sentence)), Optional.of(next)));
  }

  public void problems(List<String> sentences) {
    if (!sentences.isEmpty()) {
      show(
          new Notice(
              Notice.Tone.PROBLEM, sentences.stream().map(wording).toList(), Optional.empty()));
    }
  }

  /** Bad input speaks for itself; anything else is also logged with its stack trace. */
  public void failed(Throwable failure) {
    String message = failure.getMessage() == null ? failure.toString() : failure.getMessage();
    if (failure instanceof BadInputException) {
      problems(message.lines().toList());
    } else {
      LOG.error("An action in the window failed", failure);
      problems(List.of("That did not work: " + message));
    }
  }

  /** Takes away a notice that has stopped being true. */
  public void withdraw(String sentence) {
    shown.removeIf(each -> each.sentences().contains(sentence));
  }

  public void clear() {
    shown.clear();
  }

  /** Takes away those with a next step, once the project that it would act on has closed. */
  public void withdrawOffers() {
    shown.removeIf(notice -> notice.next().isPresent());
  }

  void dismiss(Notice notice) {
    shown.remove(notice);
  }

  private void show(Notice notice) {
    shown.removeIf(earlier -> earlier.sentences().equals(notice.sentences()));
    if (shown.size() == MOST_SHOWN) {
      shown.remove(0);
    }
    shown.add(notice);
  }
}
