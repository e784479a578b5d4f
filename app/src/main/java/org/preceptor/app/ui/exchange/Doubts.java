package org.preceptor.app.ui.exchange;

import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.store.domain.Ambiguity;
import org.preceptor.store.exchange.Answers;
import org.preceptor.store.exchange.table.Mapping;

/** What an import's previews have left open so far, and what the user has answered. */
final class Doubts {
  private static final String ENCODING = "The text's encoding";
  private static final String FIRST_PHASE = "The first phase's number";
  private static final Match.Meaning UNANSWERED = new Match.Meaning("Choose…", "");
  private static final List<Match.Meaning> ENCODINGS =
      List.of(
          new Match.Meaning("Western European", "windows-1252"),
          new Match.Meaning("Central European", "windows-1250"),
          new Match.Meaning("Cyrillic", "windows-1251"),
          new Match.Meaning("Greek", "windows-1253"),
          new Match.Meaning("Turkish", "windows-1254"),
          new Match.Meaning("Hebrew", "windows-1255"),
          new Match.Meaning("Arabic", "windows-1256"),
          new Match.Meaning("Baltic", "windows-1257"),
          new Match.Meaning("Vietnamese", "windows-1258"),
          new Match.Meaning("Thai", "x-windows-874"),
          new Match.Meaning("Chinese, simplified", "GB18030"),
          new Match.Meaning("Chinese, traditional", "Big5"),
          new Match.Meaning("Japanese", "windows-31j"),
          new Match.Meaning("Korean", "x-windows-949"),
          new Match.Meaning("Western, from a Mac", "x-MacRoman"),
          new Match.Meaning("UTF-16", "UTF-16LE"));

  private final Map<String, Ambiguity> raised = new LinkedHashMap<>();
  private final ObjectProperty<Mapping> given = new SimpleObjectProperty<>(Mapping.NONE);
  private final ObjectProperty<List<Match>> questions = new SimpleObjectProperty<>(List.of());

  /** Each stays on show once it is answered, so that the answer can be changed. */
  ObservableValue<List<Match>> questions() {
    return questions;
  }

  /** Changes with every answer. */
  Observable answered() {
    return given;
  }

  void raise(Ambiguity doubt) {
    raised.putIfAbsent(wordFor(doubt), doubt);
    show();
  }

  void answer(String word, String meaning) {
    given.set(given.get().with(word, meaning));
    show();
  }

  void forget() {
    raised.clear();
    given.set(Mapping.NONE);
    show();
  }

  Answers answers() {
    Map<String, String> videos = new HashMap<>();
    for (Ambiguity doubt : raised.values()) {
      if (doubt instanceof Ambiguity.OfVideo video) {
        answerTo(video.name()).ifPresent(id -> videos.put(video.name(), id));
      }
    }
    return new Answers(
        answerTo(ENCODING).map(Charset::forName),
        answerTo(FIRST_PHASE).map(Integer::valueOf),
        new Mapping(videos));
  }

  private Optional<String> answerTo(String word) {
    return given.get().of(word).filter(meaning -> !meaning.isEmpty());
  }

  private void show() {
    questions.set(
        raised.values().stream()
            .map(doubt -> Match.of(wordFor(doubt), "", UNANSWERED, readings(doubt), given.get()))
            .toList());
  }

  private static String wordFor(Ambiguity doubt) {
    if (doubt instanceof Ambiguity.OfVideo video) {
      return video.name();
    }
    return doubt instanceof Ambiguity.OfEncoding ? ENCODING : FIRST_PHASE;
  }

  private static Stream<Match.Meaning> readings(Ambiguity doubt) {
    if (doubt instanceof Ambiguity.OfVideo video) {
      return video.cases().stream().map(id -> new Match.Meaning("Case " + id, id.text()));
    }
    return doubt instanceof Ambiguity.OfEncoding
        ? ENCODINGS.stream().filter(each -> Charset.isSupported(each.value()))
        : Stream.of("0", "1").map(first -> new Match.Meaning("Counted from " + first, first));
  }
}
