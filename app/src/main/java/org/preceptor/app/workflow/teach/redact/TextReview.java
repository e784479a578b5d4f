package org.preceptor.app.workflow.teach.redact;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.preceptor.store.text.Plural;

/** All that an export's free text has replaced or in doubt, to be read before it is written. */
public record TextReview(List<Mention> mentions) {
  public TextReview {
    mentions = mentions.stream().distinct().sorted(Comparator.comparing(Mention::verdict)).toList();
  }

  public List<String> lines() {
    return mentions.stream().map(Mention::inWords).toList();
  }

  /** What has to be agreed to, if anything doubtful would be written. */
  public Optional<String> question() {
    int doubts =
        (int) mentions.stream().filter(each -> each.verdict() == Mention.Verdict.DOUBTFUL).count();
    return doubts == 0
        ? Optional.empty()
        : Optional.of(
            "The text keeps %s that may identify somebody. Write it all the same?"
                .formatted(Plural.of(doubts, "passage")));
  }
}
