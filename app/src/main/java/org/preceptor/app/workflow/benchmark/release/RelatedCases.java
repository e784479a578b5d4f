package org.preceptor.app.workflow.benchmark.release;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;

/** Cases that would give each other away: those of one trainee, and those with the same video. */
final class RelatedCases {
  private RelatedCases() {}

  /** The smallest groups that part no kin, in the order of their first cases. */
  static List<List<CaseWork>> groups(List<CaseWork> cases) {
    int[] leaders = IntStream.range(0, cases.size()).toArray();
    Map<String, Integer> firstWith = new HashMap<>();
    for (int i = 0; i < cases.size(); i++) {
      for (String tie : ties(cases.get(i).subject())) {
        int earlier = Objects.requireNonNullElse(firstWith.putIfAbsent(tie, i), i);
        leaders[leader(leaders, i)] = leader(leaders, earlier);
      }
    }
    Map<Integer, List<CaseWork>> groups = new LinkedHashMap<>();
    for (int i = 0; i < cases.size(); i++) {
      groups.computeIfAbsent(leader(leaders, i), any -> new ArrayList<>()).add(cases.get(i));
    }
    return List.copyOf(groups.values());
  }

  private static List<String> ties(Case subject) {
    return Stream.concat(
            subject.traineeKey().map("trainee "::concat).stream(),
            subject.parts().stream().map(part -> "video " + part.fingerprint()))
        .toList();
  }

  private static int leader(int[] leaders, int member) {
    int leader = member;
    while (leaders[leader] != leader) {
      leader = leaders[leader];
    }
    leaders[member] = leader;
    return leader;
  }
}
