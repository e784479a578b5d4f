package org.preceptor.app.download;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.preceptor.inference.api.Pretrained;

/** The user's say over a download. No connection is opened before it is given. */
@FunctionalInterface
public interface Consent {
  /** For work that is known to need no download, or where there is nobody to ask. */
  Consent WITHHELD = weights -> false;

  /** Whether the user, having seen their sizes and licences, lets these weights be downloaded. */
  boolean allows(List<Pretrained> weights);

  /** What to show when asking: a line for each download, with its size and licence. */
  static String describe(List<Pretrained> weights) {
    return weights.stream()
        .map(
            each ->
                "%s (%d MB, %s licence%s), which %s"
                    .formatted(
                        each.repository(),
                        Math.round(each.weightsBytes() / 1e6),
                        each.licence(),
                        each.isTested() ? "" : ", untested with Preceptor",
                        each.purpose()))
        .collect(joining("\n"));
  }
}
