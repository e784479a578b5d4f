package org.preceptor.store.domain;

import java.util.List;

/** One version of a procedure or of a rubric, which together are a project's protocol. */
public sealed interface Definition permits Procedure, Rubric {
  String id();

  int version();

  String name();

  /** What work refers to it by: a procedure's phase ids, or a rubric's item names. */
  List<String> labels();

  /** Whether work under the other means the same, so that the two may be counted together. */
  boolean poolsWith(Definition other);

  /** The case's own definition of this kind: its procedure, or its rubric. */
  Definition counterpartIn(Case subject);

  /** The case, under this version. */
  Case governing(Case subject);

  /** Such as "OSATS version 2". */
  default String title() {
    return name() + " version " + version();
  }
}
