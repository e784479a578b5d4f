package org.preceptor.app.report;

import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Comment;

/**
 * A comment as a report prints it.
 *
 * @param number as on the timeline
 * @param about its time, its rubric item, and its rater when there are several
 * @param still a JPEG file in Base64
 */
record Remark(
    int number, String style, String kind, String about, String text, @Nullable String still) {
  /** A comment and whose it is. */
  record Written(Author rater, Comment comment) {}

  /** Every rater's comments, in order of time. */
  static List<Written> inOrder(CaseWork work) {
    return work.marks().stream()
        .flatMap(
            each -> each.marks().comments().stream().map(said -> new Written(each.author(), said)))
        .sorted(Comparator.comparing(each -> each.comment().time()))
        .toList();
  }

  static List<Remark> all(Report report) {
    boolean several = report.work().reviews().size() > 1;
    List<Remark> remarks = new ArrayList<>();
    for (Written each : inOrder(report.work())) {
      Comment comment = each.comment();
      Optional<String> rater = Optional.of(each.rater().name()).filter(name -> several);
      byte[] still = report.stills().get(comment.time());
      remarks.add(
          new Remark(
              remarks.size() + 1,
              comment.kind().name().toLowerCase(Locale.ROOT),
              comment.kind().title(),
              Stream.of(Optional.of(comment.clock()), comment.item(), rater)
                  .flatMap(Optional::stream)
                  .collect(Collectors.joining(" · ")),
              comment.text().strip(),
              still == null ? null : Base64.getEncoder().encodeToString(still)));
    }
    return remarks;
  }
}
