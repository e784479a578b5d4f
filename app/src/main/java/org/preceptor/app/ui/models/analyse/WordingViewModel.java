package org.preceptor.app.ui.models.analyse;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.analyse.AnalysisRequest;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.store.domain.Case;

/** Drafts the open case again, with a prompt and a way of decoding of the user's choice. */
final class WordingViewModel {
  /** How the next word is chosen. */
  enum Decoding {
    GREEDY("The likeliest word each time"),
    BEAM("The likeliest text (slower)"),
    SAMPLED("Varied wording");

    private final String words;

    Decoding(String words) {
      this.words = words;
    }

    String words() {
      return words;
    }

    String setting() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  final StringProperty prompt = new SimpleStringProperty("");
  final ObjectProperty<Decoding> decoding = new SimpleObjectProperty<>(Decoding.GREEDY);
  private final OptionalProperty<AnalysisRequest> pending = new OptionalProperty<>();
  private final Desk desk;
  private final Consumer<AnalysisRequest> start;

  WordingViewModel(Desk desk, Consumer<AnalysisRequest> start) {
    this.desk = desk;
    this.start = start;
  }

  ObservableValue<Boolean> available() {
    return desk.models().kinds().map(kinds -> kinds.contains(ModelTask.REPORTS));
  }

  ObservableValue<Boolean> open() {
    return pending.map(Optional::isPresent);
  }

  /** Opens the question, with the model's own prompt unless the user has written one. */
  void ask() {
    desk.openCase()
        .subject()
        .getValue()
        .ifPresent(
            subject ->
                desk.services()
                    .inOrder()
                    .call(
                        () ->
                            new Models(desk.project())
                                .current(subject.procedure().id(), ModelTask.REPORTS),
                        found -> found.ifPresent(model -> offer(subject, model))));
  }

  void cancel() {
    pending.clear();
  }

  void draft() {
    Map<String, String> wording = new HashMap<>(Map.of("decoding", decoding.get().setting()));
    if (!prompt.get().isBlank()) {
      wording.put("prompt", prompt.get().strip());
    }
    if (decoding.get() == Decoding.SAMPLED) {
      // With the model's own seed, each try would give the same words.
      wording.put(
          "decoding.seed",
          Integer.toString(ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE)));
    }
    Optional<AnalysisRequest> request = pending.get();
    cancel();
    request.ifPresent(
        each ->
            start.accept(
                new AnalysisRequest(
                    each.cases(), each.models(), each.hindsight(), wording, Optional.empty())));
  }

  private void offer(Case subject, SavedModel model) {
    if (prompt.get().isBlank()) {
      prompt.set(model.card().settings().getOrDefault("prompt", ""));
    }
    pending.put(
        new AnalysisRequest(
            Optional.of(List.of(subject)), Map.of(ModelTask.REPORTS, model.name())));
  }
}
