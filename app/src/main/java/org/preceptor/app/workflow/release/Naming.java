package org.preceptor.app.workflow.release;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.preceptor.app.workflow.redact.Pseudonyms;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.benchmark.Blinding;
import org.preceptor.store.text.InputFiles;

/** What an exported release calls its cases, people and files. */
final class Naming {
  private final Map<String, Integer> trainees = new HashMap<>();
  private final Map<String, Integer> raters = new HashMap<>();
  private final Optional<Pseudonyms> disguise;

  /** Without pseudonyms, everything keeps its name. */
  Naming(Optional<Pseudonyms> disguise) {
    this.disguise = disguise;
  }

  boolean keepsNames() {
    return disguise.isEmpty();
  }

  String of(Case subject) {
    return (keepsNames() ? subject.label() : Blinding.code(subject.id())).text();
  }

  String of(VideoPart part) {
    return keepsNames() ? InputFiles.name(part.path()) : "";
  }

  String of(Author author) {
    return keepsNames() || author.is(Reference.CONSENSUS) || author instanceof Author.Generator
        ? author.name()
        : numbered("rater", raters, Names.key(author.name()));
  }

  Optional<String> traineeOf(Case subject) {
    return keepsNames()
        ? subject.trainee()
        : subject.traineeKey().map(key -> numbered("trainee", trainees, key));
  }

  /** Free text, with any name that the project knows replaced. */
  String within(String text) {
    return disguise.map(pseudonyms -> pseudonyms.within(text)).orElse(text);
  }

  private static String numbered(String role, Map<String, Integer> numbers, String key) {
    numbers.putIfAbsent(key, numbers.size() + 1);
    return role + "-" + numbers.get(key);
  }
}
