package org.preceptor.app.workflow.benchmark.release;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.preceptor.app.workflow.teach.redact.Mention;
import org.preceptor.app.workflow.teach.redact.Pseudonyms;
import org.preceptor.app.workflow.teach.redact.TextReview;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.text.InputFiles;

/** What an exported release calls its cases, people and files. */
final class Naming {
  private final List<Mention> mentions = new ArrayList<>();
  private final Pseudonyms codes;

  Naming(Pseudonyms codes) {
    this.codes = codes;
  }

  boolean keepsNames() {
    return codes.equals(Pseudonyms.NONE);
  }

  String of(Case subject) {
    return codes.nameOf(subject);
  }

  String of(VideoPart part) {
    return keepsNames() ? InputFiles.name(part.path()) : "";
  }

  String of(Author author) {
    return author.is(Reference.CONSENSUS) || author instanceof Author.Generator
        ? author.name()
        : codes.rater(author.name());
  }

  Optional<String> traineeOf(Case subject) {
    return subject.trainee().map(codes::trainee);
  }

  /** Free text, with the same codes for names as the fields have. */
  String within(String text) {
    mentions.addAll(codes.mentions(text));
    return codes.within(text);
  }

  /** Of all the free text so far. */
  TextReview review() {
    return new TextReview(mentions);
  }
}
