package org.preceptor.app.jobs.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.UUID;
import java.util.function.Consumer;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.Sampling;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.teaching.Excerpt;

/** The trainee's part of a video, which a model sees as if there were no more. */
record ExcerptFootage(VideoFootage whole, Excerpt excerpt) implements Footage {
  ExcerptFootage {
    requireSome(excerpt);
  }

  static void requireSome(Excerpt excerpt) {
    if (excerpt.isEmpty()) {
      throw new BadInputException(
          "The supervisor operated throughout, so there is nothing to draft a report on.");
    }
  }

  @Override
  public String origin() {
    return whole.origin();
  }

  @Override
  public String fingerprint() {
    String kept =
        excerpt.kept().stream()
            .map(range -> range.start().micros() + "-" + range.end().micros())
            .collect(joining(" "));
    return UUID.nameUUIDFromBytes((whole.fingerprint() + " " + kept).getBytes(UTF_8)).toString();
  }

  @Override
  public long durationMicros() {
    return excerpt.length().micros();
  }

  @Override
  public void window(Sampling sampling, int first, int count, Consumer<byte[]> pictures) {
    whole.window(excerpt, sampling, first, count, pictures);
  }
}
