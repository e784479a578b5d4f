package org.preceptor.store.api;

import java.util.List;
import java.util.Map;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.teaching.Lesson;
import org.preceptor.store.domain.teaching.Redaction;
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

  Redaction redaction(CaseId id);

  void save(CaseId id, Redaction redaction, Author editor);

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
