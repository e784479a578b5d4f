package org.preceptor.app.ui.exchange;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.NextStep;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.ui.kit.WindowWords;
import org.preceptor.app.workflow.exchange.ImportResult;
import org.preceptor.app.workflow.exchange.Outcome;
import org.preceptor.store.domain.BadInputException;

/**
 * An import while it is being set up. Its preview follows the form, one at a time, and it can be
 * carried out only while the preview on show is the form's.
 *
 * @param <R> the request
 * @param <P> its preview
 */
final class ImportSession<R, P> {
  /** The workflow behind the sheet. {@code things} gives what it counts, such as "Tracks". */
  record Workflow<R, P>(
      Function<R, String> things,
      Function<R, P> preview,
      Function<P, Outcome> outcome,
      Function<R, ImportResult> run) {}

  private final BooleanProperty open = new SimpleBooleanProperty();
  private final BooleanProperty ready = new SimpleBooleanProperty();
  private final OptionalProperty<P> preview = new OptionalProperty<>();
  private final StringProperty summary = new SimpleStringProperty("");
  private final StringProperty cautions = new SimpleStringProperty("");
  private final Doubts doubts = new Doubts();
  private final Desk desk;
  private final Workflow<R, P> workflow;
  private final Supplier<R> form;
  private String things = "";
  private boolean reading;
  private boolean stale;

  ImportSession(Desk desk, Workflow<R, P> workflow, Supplier<R> form) {
    this.desk = desk;
    this.workflow = workflow;
    this.form = form;
    follow(doubts.answered());
  }

  Doubts doubts() {
    return doubts;
  }

  ObservableValue<Boolean> isOpen() {
    return open;
  }

  ObservableValue<Boolean> ready() {
    return ready;
  }

  ObservableValue<Optional<P>> preview() {
    return preview;
  }

  /** What would be imported. */
  ObservableValue<String> summary() {
    return summary;
  }

  /** Why it cannot be imported yet or, if it can, what to check first. */
  ObservableValue<String> cautions() {
    return cautions;
  }

  void begin() {
    desk.flush();
    doubts.forget();
    cautions.set("");
    open.set(true);
    refresh();
  }

  /** Makes the preview follow these parts of the form. */
  void follow(Observable... parts) {
    Stream.of(parts).forEach(part -> part.addListener(changed -> refresh()));
  }

  void close() {
    open.set(false);
    ready.set(false);
    preview.clear();
  }

  void carryOut() {
    if (!ready.get()) {
      return;
    }
    R request = form.get();
    ready.set(false);
    summary.set("Importing…");
    desk.services()
        .inOrder()
        .call(() -> workflow.run().apply(request), this::report, this::refresh);
  }

  private void refresh() {
    ready.set(false);
    stale = reading;
    if (!open.get() || reading) {
      return;
    }
    try {
      R request = form.get();
      things = workflow.things().apply(request);
      reading = true;
      summary.set("Reading…");
      desk.services()
          .slow()
          .call(
              () -> workflow.preview().apply(request),
              read -> finish(() -> show(read)),
              () -> finish(this::close));
    } catch (BadInputException typo) {
      show(new Outcome.Refused(String.valueOf(typo.getMessage())));
    }
  }

  private void finish(Runnable ifCurrent) {
    reading = false;
    if (stale) {
      refresh();
    } else if (open.get()) {
      ifCurrent.run();
    }
  }

  private void show(P read) {
    preview.put(read);
    show(workflow.outcome().apply(read));
  }

  private void show(Outcome outcome) {
    if (outcome instanceof Outcome.Ready possible) {
      summary.set(possible.result().sentence(things));
      cautions.set(
          possible.result().notes().stream()
              .map(WindowWords::onExchange)
              .collect(Collectors.joining("\n")));
      ready.set(true);
    } else if (outcome instanceof Outcome.Refused refused) {
      refused.doubt().ifPresent(doubts::raise);
      summary.set("Nothing can be imported yet.");
      cautions.set(WindowWords.onExchange(refused.reason()));
    }
  }

  private void report(ImportResult result) {
    close();
    desk.openCase().startAfresh();
    desk.services().notices().goodNews(result.sentence(things), desk.offer(NextStep.UNDO_IMPORT));
  }
}
