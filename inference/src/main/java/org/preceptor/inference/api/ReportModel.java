package org.preceptor.inference.api;

import java.util.function.Consumer;

/** A trained Hi-GaTA with its clip encoder and decoder. Closing it frees its native memory. */
public interface ReportModel extends AutoCloseable {
  /** Drafts a report, handing each new piece of its text to {@code stream} as it is written. */
  ReportDraft draft(CaseInput input, Consumer<String> stream, Monitor monitor);

  /** What it writes with zeros in place of a video's prefix: a control for its drafts. */
  String zeroedDraft(Monitor monitor);

  /** Whether it failed its checks, so that its drafts are shown only on request. */
  boolean withholds();

  @Override
  void close();
}
