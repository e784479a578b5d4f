package org.preceptor.app.workflow.benchmark.packages;

import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a package of cases holds only when it is asked to. */
public enum PackageExtra {
  /** Copies under the cases' masks, cuts and blanks, with no sound or metadata. */
  VIDEOS,
  /**
   * The videos' own files, for the cases in which neither a person nor screening hides anything.
   */
  ORIGINALS,
  /** The cases' ids, trainees, training years, dates and difficulties. */
  NAMES,
  /** Every other rater's phases, assessments and marks, under their names. */
  OTHER_RATERS;

  public static Set<PackageExtra> chosen(Predicate<PackageExtra> wanted) {
    return Stream.of(values()).filter(wanted).collect(Collectors.toUnmodifiableSet());
  }
}
