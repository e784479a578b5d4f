package org.preceptor.store.domain.benchmark;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;

/** The cases that releases keep for testing, and whatever would give them away to a model. */
public final class TestCases {
  private final Map<CaseId, String> byCase = new HashMap<>();
  private final Map<String, String> byTrainee = new HashMap<>();
  private final Map<String, String> byVideo = new HashMap<>();

  /** Takes the test cases of each release, by its name. */
  public TestCases(Map<String, List<Case>> releases) {
    releases.forEach((name, cases) -> cases.forEach(subject -> add(name, subject)));
  }

  public boolean contains(CaseId id) {
    return byCase.containsKey(id);
  }

  /** Why a model must not learn from a case, as the words that follow the case's label. */
  public Optional<String> objectionTo(Case subject) {
    return reason("is a test case", Stream.ofNullable(byCase.get(subject.id())))
        .or(
            () ->
                reason(
                    "has the same video as a test case",
                    subject.parts().stream().map(part -> byVideo.get(part.fingerprint()))))
        .or(
            () ->
                reason(
                    "has the same trainee as a test case",
                    subject.traineeKey().map(byTrainee::get).stream()));
  }

  private void add(String release, Case subject) {
    byCase.putIfAbsent(subject.id(), release);
    subject.traineeKey().ifPresent(key -> byTrainee.putIfAbsent(key, release));
    subject.parts().forEach(part -> byVideo.putIfAbsent(part.fingerprint(), release));
  }

  private static Optional<String> reason(String fact, Stream<@Nullable String> releases) {
    return releases
        .filter(Objects::nonNull)
        .findFirst()
        .map(name -> fact + " of the release " + name);
  }
}
