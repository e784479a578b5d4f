package org.preceptor.store.api;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.teaching.Lesson;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.teaching.Screening;
import org.preceptor.store.domain.teaching.Sketchbook;

/** Lessons, and what is drawn on a case or kept out of it. Each save appends a revision. */
public interface TeachingStore {
  /** In the natural order of their titles. */
  List<Lesson> lessons();

  /**
   * Adds or changes a lesson.
   *
   * @throws BadInputException if another lesson has its title
   */
  void save(Lesson lesson, Author editor);

  void delete(Lesson lesson, Author editor);

  /** Keeps a picture for a slide, and returns its id. */
  UUID addPicture(byte[] jpeg);

  Optional<byte[]> picture(UUID id);

  Redaction redaction(CaseId id);

  void save(CaseId id, Redaction redaction, Author editor);

  /** The latest, unless the case's video or procedure has changed since. */
  Optional<Screening> screening(Case subject);

  /**
   * Keeps the result of a search, and returns it with whatever people had chosen to show of the
   * same video. A project that cannot be written to keeps it for as long as it is open.
   */
  Screening screened(CaseId id, Screening result);

  void save(CaseId id, Screening screening, Author editor);

  Sketchbook sketchbook(CaseId id);

  void save(CaseId id, Sketchbook sketchbook, Author editor);

  /**
   * Numbers for pseudonyms. A key that is new to its series gets the next one, from 1, and keeps
   * it.
   *
   * @return the number of every key that the series has had
   */
  Map<String, Integer> number(String series, List<String> keys);
}
